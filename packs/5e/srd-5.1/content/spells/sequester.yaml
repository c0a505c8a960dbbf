id: spells.sequester
type: spell
fields:
  level: 7
  school: transmutation
  classes: [wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: until-dispelled
  verbal: true
  somatic: true
  material: true
