id: monsters.young-blue-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.young-blue-dragon.bite
  attack2: monsters.young-blue-dragon.claw
  attack3: monsters.young-blue-dragon.claw
