id: spells.wall-of-force
type: spell
fields:
  level: 5
  school: evocation
  classes: [wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  material: true
