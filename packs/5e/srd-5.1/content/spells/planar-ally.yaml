id: spells.planar-ally
type: spell
fields:
  level: 6
  school: conjuration
  classes: [cleric]
  castingTime: 10-minutes
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  somatic: true
