id: monsters.gold-dragon-wyrmling.fire-breath
type: monsterAction
fields:
  variant: true
  recharge: 5
  save: dex
  dc: 13
  saveDamage: 4d10
  saveDamageType: fire
  half: true
