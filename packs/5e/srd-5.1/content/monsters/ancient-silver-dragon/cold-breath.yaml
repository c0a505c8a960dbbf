id: monsters.ancient-silver-dragon.cold-breath
type: monsterAction
fields:
  variant: true
  recharge: 5
  save: con
  dc: 24
  saveDamage: 15d8
  saveDamageType: cold
  half: true
