id: spells.locate-animals-or-plants
type: spell
fields:
  level: 2
  school: divination
  classes: [bard, druid, ranger]
  castingTime: action
  rangeKind: self
  durationUnit: instantaneous
  ritual: true
  verbal: true
  somatic: true
  material: true
