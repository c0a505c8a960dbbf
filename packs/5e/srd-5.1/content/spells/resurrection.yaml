id: spells.resurrection
type: spell
fields:
  level: 7
  school: necromancy
  classes: [bard, cleric]
  castingTime: 1-hour
  rangeKind: touch
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  revives: all
  ordeal: true
