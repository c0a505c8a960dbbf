id: monsters.androsphinx.second-roar
type: monsterAction
fields:
  variant: true
  dailyUses: 3
  save: wis
  dc: 18
  conditions: [conditions.deafened, conditions.frightened, conditions.paralyzed]
  magical: true
  onUse: 2
