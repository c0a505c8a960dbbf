id: monsters.adult-silver-dragon.cold-breath
type: monsterAction
fields:
  variant: true
  recharge: 5
  save: con
  dc: 20
  saveDamage: 13d8
  saveDamageType: cold
  half: true
