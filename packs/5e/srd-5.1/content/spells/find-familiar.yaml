id: spells.find-familiar
type: spell
fields:
  level: 1
  school: conjuration
  classes: [wizard]
  castingTime: 1-hour
  rangeKind: ranged
  range: 10
  durationUnit: instantaneous
  ritual: true
  verbal: true
  somatic: true
  material: true
