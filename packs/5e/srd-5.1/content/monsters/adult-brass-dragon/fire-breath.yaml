id: monsters.adult-brass-dragon.fire-breath
type: monsterAction
fields:
  variant: true
  recharge: 5
  save: dex
  dc: 18
  saveDamage: 13d6
  saveDamageType: fire
  half: true
