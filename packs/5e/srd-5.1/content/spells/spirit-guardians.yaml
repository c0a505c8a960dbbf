id: spells.spirit-guardians
type: spell
fields:
  level: 3
  school: conjuration
  classes: [cleric]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  material: true
  upcasts: true
