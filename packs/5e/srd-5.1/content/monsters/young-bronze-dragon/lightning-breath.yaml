id: monsters.young-bronze-dragon.lightning-breath
type: monsterAction
fields:
  variant: true
  recharge: 5
  save: dex
  dc: 15
  saveDamage: 10d10
  saveDamageType: lightning
  half: true
