id: spells.druidcraft
type: spell
fields:
  level: 0
  school: transmutation
  classes: [druid]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: instantaneous
  verbal: true
  somatic: true
