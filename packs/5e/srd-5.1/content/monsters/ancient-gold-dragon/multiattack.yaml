id: monsters.ancient-gold-dragon.multiattack
type: monsterAction
fields:
  attack1: monsters.ancient-gold-dragon.bite
  attack2: monsters.ancient-gold-dragon.claw
  attack3: monsters.ancient-gold-dragon.claw
