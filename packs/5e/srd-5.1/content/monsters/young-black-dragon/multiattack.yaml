id: monsters.young-black-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.young-black-dragon.bite
  attack2: monsters.young-black-dragon.claw
  attack3: monsters.young-black-dragon.claw
