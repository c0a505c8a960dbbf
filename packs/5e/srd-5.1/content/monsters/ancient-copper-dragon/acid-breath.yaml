id: monsters.ancient-copper-dragon.acid-breath
type: monsterAction
fields:
  variant: true
  recharge: 5
  save: dex
  dc: 22
  saveDamage: 14d8
  saveDamageType: acid
  half: true
