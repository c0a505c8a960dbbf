id: monsters.silver-dragon-wyrmling.cold-breath
type: monsterAction
fields:
  variant: true
  recharge: 5
  save: con
  dc: 13
  saveDamage: 4d8
  saveDamageType: cold
  half: true
