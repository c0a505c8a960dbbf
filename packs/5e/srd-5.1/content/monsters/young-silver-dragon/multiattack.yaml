id: monsters.young-silver-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.young-silver-dragon.bite
  attack2: monsters.young-silver-dragon.claw
  attack3: monsters.young-silver-dragon.claw
