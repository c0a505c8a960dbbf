id: monsters.young-silver-dragon.cold-breath
type: monsterAction
fields:
  variant: true
  recharge: 5
  save: con
  dc: 17
  saveDamage: 12d8
  saveDamageType: cold
  half: true
