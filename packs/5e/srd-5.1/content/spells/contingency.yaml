id: spells.contingency
type: spell
fields:
  level: 6
  school: evocation
  classes: [wizard]
  castingTime: 10-minutes
  rangeKind: self
  durationUnit: day
  durationAmount: 10
  verbal: true
  somatic: true
  material: true
  applied: true
