id: monsters.young-green-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.young-green-dragon.bite
  attack2: monsters.young-green-dragon.claw
  attack3: monsters.young-green-dragon.claw
