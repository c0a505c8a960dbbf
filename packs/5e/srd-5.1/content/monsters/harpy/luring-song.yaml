id: monsters.harpy.luring-song
type: monsterAction
fields:
  save: wis
  dc: 11
  conditions: [conditions.charmed, conditions.incapacitated]
  magical: true
