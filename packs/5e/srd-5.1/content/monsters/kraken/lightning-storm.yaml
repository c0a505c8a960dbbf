id: monsters.kraken.lightning-storm
type: monsterAction
fields:
  save: dex
  dc: 23
  saveDamage: 4d10
  saveDamageType: lightning
  half: true
  magical: true
