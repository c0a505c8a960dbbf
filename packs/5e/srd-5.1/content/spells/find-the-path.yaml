id: spells.find-the-path
type: spell
fields:
  level: 6
  school: divination
  classes: [bard, cleric, druid]
  castingTime: 1-minute
  rangeKind: self
  durationUnit: hour
  durationAmount: 24
  concentration: true
  verbal: true
  somatic: true
  material: true
