id: spells.heal
type: spell
fields:
  level: 6
  school: evocation
  classes: [cleric, druid]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  somatic: true
  upcasts: true
