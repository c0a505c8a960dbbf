id: spells.speak-with-animals
type: spell
fields:
  level: 1
  school: divination
  classes: [bard, druid, ranger]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 10
  ritual: true
  verbal: true
  somatic: true
  applied: true
