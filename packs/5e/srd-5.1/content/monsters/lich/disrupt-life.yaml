id: monsters.lich.disrupt-life
type: monsterAction
fields:
  kind: legendary
  cost: 3
  save: con
  dc: 18
  saveDamage: 6d6
  saveDamageType: necrotic
  half: true
  magical: true
