id: spells.phantasmal-killer
type: spell
fields:
  level: 4
  school: illusion
  classes: [wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  upcasts: true
