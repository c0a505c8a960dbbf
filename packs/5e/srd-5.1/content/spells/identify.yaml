id: spells.identify
type: spell
fields:
  level: 1
  school: divination
  classes: [bard, wizard]
  castingTime: 1-minute
  rangeKind: touch
  durationUnit: instantaneous
  ritual: true
  verbal: true
  somatic: true
  material: true
