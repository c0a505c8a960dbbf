id: spells.plant-growth
type: spell
fields:
  level: 3
  school: transmutation
  classes: [bard, druid, ranger]
  castingTime: action
  rangeKind: ranged
  range: 150
  durationUnit: instantaneous
  verbal: true
  somatic: true
