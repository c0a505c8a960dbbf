id: monsters.ancient-silver-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.ancient-silver-dragon.bite
  attack2: monsters.ancient-silver-dragon.claw
  attack3: monsters.ancient-silver-dragon.claw
