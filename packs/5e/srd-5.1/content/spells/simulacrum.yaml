id: spells.simulacrum
type: spell
fields:
  level: 7
  school: illusion
  classes: [wizard]
  castingTime: 12-hours
  rangeKind: touch
  durationUnit: until-dispelled
  verbal: true
  somatic: true
  material: true
