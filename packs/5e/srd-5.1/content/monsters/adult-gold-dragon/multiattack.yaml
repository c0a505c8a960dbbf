id: monsters.adult-gold-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.adult-gold-dragon.bite
  attack2: monsters.adult-gold-dragon.claw
  attack3: monsters.adult-gold-dragon.claw
