id: monsters.androsphinx.first-roar
type: monsterAction
fields:
  variant: true
  dailyUses: 3
  save: wis
  dc: 18
  conditions: [conditions.frightened]
  magical: true
  onUse: 1
