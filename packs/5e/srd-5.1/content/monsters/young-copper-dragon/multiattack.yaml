id: monsters.young-copper-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.young-copper-dragon.bite
  attack2: monsters.young-copper-dragon.claw
  attack3: monsters.young-copper-dragon.claw
