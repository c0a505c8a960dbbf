id: spells.resilient-sphere
type: spell
fields:
  level: 4
  school: evocation
  classes: [wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  recipient: friend
  save: dex
  applied: true
