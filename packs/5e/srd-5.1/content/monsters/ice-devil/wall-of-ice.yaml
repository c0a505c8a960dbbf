id: monsters.ice-devil.wall-of-ice
type: monsterAction
fields:
  recharge: 6
  save: dex
  dc: 17
  saveDamage: 10d6
  saveDamageType: cold
  half: true
  magical: true
