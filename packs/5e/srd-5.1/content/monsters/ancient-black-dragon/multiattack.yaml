id: monsters.ancient-black-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.ancient-black-dragon.bite
  attack2: monsters.ancient-black-dragon.claw
  attack3: monsters.ancient-black-dragon.claw
