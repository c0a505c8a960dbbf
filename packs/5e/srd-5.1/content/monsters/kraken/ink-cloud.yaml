id: monsters.kraken.ink-cloud
type: monsterAction
fields:
  kind: legendary
  cost: 3
  save: con
  dc: 23
  saveDamage: 3d10
  saveDamageType: poison
  half: true
