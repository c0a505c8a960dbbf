id: monsters.ancient-brass-dragon.fire-breath
type: monsterAction
fields:
  variant: true
  recharge: 5
  save: dex
  dc: 21
  saveDamage: 16d6
  saveDamageType: fire
  half: true
