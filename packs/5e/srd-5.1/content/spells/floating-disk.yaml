id: spells.floating-disk
type: spell
fields:
  level: 1
  school: conjuration
  classes: [wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: hour
  durationAmount: 1
  ritual: true
  verbal: true
  somatic: true
  material: true
