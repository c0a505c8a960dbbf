id: monsters.young-brass-dragon.fire-breath
type: monsterAction
fields:
  variant: true
  recharge: 5
  save: dex
  dc: 14
  saveDamage: 12d6
  saveDamageType: fire
  half: true
