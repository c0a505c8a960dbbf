id: spells.hypnotic-pattern
type: spell
fields:
  level: 3
  school: illusion
  classes: [bard, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: minute
  durationAmount: 1
  concentration: true
  somatic: true
  material: true
