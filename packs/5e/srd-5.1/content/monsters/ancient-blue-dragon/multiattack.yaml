id: monsters.ancient-blue-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.ancient-blue-dragon.bite
  attack2: monsters.ancient-blue-dragon.claw
  attack3: monsters.ancient-blue-dragon.claw
