id: monsters.young-gold-dragon.fire-breath
type: monsterAction
fields:
  variant: true
  recharge: 5
  save: dex
  dc: 17
  saveDamage: 10d10
  saveDamageType: fire
  half: true
