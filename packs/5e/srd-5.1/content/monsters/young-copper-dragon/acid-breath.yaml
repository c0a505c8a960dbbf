id: monsters.young-copper-dragon.acid-breath
type: monsterAction
fields:
  variant: true
  recharge: 5
  save: dex
  dc: 14
  saveDamage: 9d8
  saveDamageType: acid
  half: true
