id: monsters.bronze-dragon-wyrmling.lightning-breath
type: monsterAction
fields:
  variant: true
  recharge: 5
  save: dex
  dc: 12
  saveDamage: 3d10
  saveDamageType: lightning
  half: true
