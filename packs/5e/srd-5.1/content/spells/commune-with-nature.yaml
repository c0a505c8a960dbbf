id: spells.commune-with-nature
type: spell
fields:
  level: 5
  school: divination
  classes: [druid, ranger]
  castingTime: 1-minute
  rangeKind: self
  durationUnit: instantaneous
  ritual: true
  verbal: true
  somatic: true
