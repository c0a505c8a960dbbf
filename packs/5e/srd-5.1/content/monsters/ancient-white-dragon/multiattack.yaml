id: monsters.ancient-white-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.ancient-white-dragon.bite
  attack2: monsters.ancient-white-dragon.claw
  attack3: monsters.ancient-white-dragon.claw
