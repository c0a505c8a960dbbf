id: monsters.adult-copper-dragon.acid-breath
type: monsterAction
fields:
  variant: true
  recharge: 5
  save: dex
  dc: 18
  saveDamage: 12d8
  saveDamageType: acid
  half: true
