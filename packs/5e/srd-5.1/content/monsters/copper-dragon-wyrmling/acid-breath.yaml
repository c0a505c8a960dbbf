id: monsters.copper-dragon-wyrmling.acid-breath
type: monsterAction
fields:
  variant: true
  recharge: 5
  save: dex
  dc: 11
  saveDamage: 4d8
  saveDamageType: acid
  half: true
