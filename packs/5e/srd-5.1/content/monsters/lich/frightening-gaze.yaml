id: monsters.lich.frightening-gaze
type: monsterAction
fields:
  kind: legendary
  cost: 2
  save: wis
  dc: 18
  conditions: [conditions.frightened]
  magical: true
