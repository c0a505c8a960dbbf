id: spells.goodberry
type: spell
fields:
  level: 1
  school: transmutation
  classes: [druid, ranger]
  castingTime: action
  rangeKind: touch
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
