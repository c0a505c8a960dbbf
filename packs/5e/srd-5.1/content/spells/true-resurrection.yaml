id: spells.true-resurrection
type: spell
fields:
  level: 9
  school: necromancy
  classes: [cleric, druid]
  castingTime: 1-hour
  rangeKind: touch
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  revives: all
