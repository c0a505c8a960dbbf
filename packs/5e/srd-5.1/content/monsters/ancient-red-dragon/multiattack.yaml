id: monsters.ancient-red-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.ancient-red-dragon.bite
  attack2: monsters.ancient-red-dragon.claw
  attack3: monsters.ancient-red-dragon.claw
