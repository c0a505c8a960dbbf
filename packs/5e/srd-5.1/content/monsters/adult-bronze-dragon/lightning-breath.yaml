id: monsters.adult-bronze-dragon.lightning-breath
type: monsterAction
fields:
  variant: true
  recharge: 5
  save: dex
  dc: 19
  saveDamage: 12d10
  saveDamageType: lightning
  half: true
