id: monsters.brass-dragon-wyrmling.fire-breath
type: monsterAction
fields:
  variant: true
  recharge: 5
  save: dex
  dc: 11
  saveDamage: 4d6
  saveDamageType: fire
  half: true
