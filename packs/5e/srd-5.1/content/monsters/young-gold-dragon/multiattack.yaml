id: monsters.young-gold-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.young-gold-dragon.bite
  attack2: monsters.young-gold-dragon.claw
  attack3: monsters.young-gold-dragon.claw
