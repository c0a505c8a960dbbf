id: monsters.storm-giant.lightning-strike
type: monsterAction
fields:
  recharge: 5
  save: dex
  dc: 17
  saveDamage: 12d8
  saveDamageType: lightning
  half: true
  magical: true
