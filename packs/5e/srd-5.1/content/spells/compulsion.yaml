id: spells.compulsion
type: spell
fields:
  level: 4
  school: enchantment
  classes: [bard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  save: wis
  applied: true
