id: monsters.androsphinx.third-roar
type: monsterAction
fields:
  variant: true
  dailyUses: 3
  save: con
  dc: 18
  saveDamage: 8d10
  saveDamageType: thunder
  conditions: [conditions.prone]
  half: true
  magical: true
  onUse: 3
