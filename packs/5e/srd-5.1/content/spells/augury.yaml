id: spells.augury
type: spell
fields:
  level: 2
  school: divination
  classes: [cleric]
  castingTime: 1-minute
  rangeKind: self
  durationUnit: instantaneous
  ritual: true
  verbal: true
  somatic: true
  material: true
