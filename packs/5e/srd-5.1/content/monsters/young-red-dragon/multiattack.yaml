id: monsters.young-red-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.young-red-dragon.bite
  attack2: monsters.young-red-dragon.claw
  attack3: monsters.young-red-dragon.claw
