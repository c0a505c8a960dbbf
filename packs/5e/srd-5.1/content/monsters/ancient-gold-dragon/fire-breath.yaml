id: monsters.ancient-gold-dragon.fire-breath
type: monsterAction
fields:
  variant: true
  recharge: 5
  save: dex
  dc: 24
  saveDamage: 13d10
  saveDamageType: fire
  half: true
