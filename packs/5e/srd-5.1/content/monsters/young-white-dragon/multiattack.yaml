id: monsters.young-white-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.young-white-dragon.bite
  attack2: monsters.young-white-dragon.claw
  attack3: monsters.young-white-dragon.claw
