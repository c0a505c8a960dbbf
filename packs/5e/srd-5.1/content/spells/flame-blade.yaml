id: spells.flame-blade
type: spell
fields:
  level: 2
  school: evocation
  classes: [druid]
  castingTime: bonus-action
  rangeKind: self
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  material: true
  upcasts: true
