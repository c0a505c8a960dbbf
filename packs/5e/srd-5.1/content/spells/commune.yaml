id: spells.commune
type: spell
fields:
  level: 5
  school: divination
  classes: [cleric]
  castingTime: 1-minute
  rangeKind: self
  durationUnit: minute
  durationAmount: 1
  ritual: true
  verbal: true
  somatic: true
  material: true
