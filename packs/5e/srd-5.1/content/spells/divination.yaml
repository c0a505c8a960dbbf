id: spells.divination
type: spell
fields:
  level: 4
  school: divination
  classes: [cleric]
  castingTime: action
  rangeKind: self
  durationUnit: instantaneous
  ritual: true
  verbal: true
  somatic: true
  material: true
