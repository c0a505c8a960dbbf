id: monsters.ancient-green-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.ancient-green-dragon.bite
  attack2: monsters.ancient-green-dragon.claw
  attack3: monsters.ancient-green-dragon.claw
