id: spells.regenerate
type: spell
fields:
  level: 7
  school: transmutation
  classes: [bard, cleric, druid]
  castingTime: 1-minute
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
  applied: true
  heal: 4d8
  healBonus: 15
