id: monsters.adult-gold-dragon.fire-breath
type: monsterAction
fields:
  variant: true
  recharge: 5
  save: dex
  dc: 21
  saveDamage: 12d10
  saveDamageType: fire
  half: true
