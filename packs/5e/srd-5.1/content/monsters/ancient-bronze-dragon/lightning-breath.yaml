id: monsters.ancient-bronze-dragon.lightning-breath
type: monsterAction
fields:
  variant: true
  recharge: 5
  save: dex
  dc: 23
  saveDamage: 16d10
  saveDamageType: lightning
  half: true
