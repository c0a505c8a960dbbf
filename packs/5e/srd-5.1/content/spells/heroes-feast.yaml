id: spells.heroes-feast
type: spell
fields:
  level: 6
  school: conjuration
  classes: [cleric, druid]
  castingTime: 10-minutes
  rangeKind: ranged
  range: 30
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
