id: spells.find-traps
type: spell
fields:
  level: 2
  school: divination
  classes: [cleric, druid, ranger]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: instantaneous
  verbal: true
  somatic: true
