id: spells.minor-illusion
type: spell
fields:
  level: 0
  school: illusion
  classes: [bard, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: minute
  durationAmount: 1
  somatic: true
  material: true
