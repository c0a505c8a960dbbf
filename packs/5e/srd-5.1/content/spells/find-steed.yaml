id: spells.find-steed
type: spell
fields:
  level: 2
  school: conjuration
  classes: [paladin]
  castingTime: 10-minutes
  rangeKind: ranged
  range: 30
  durationUnit: instantaneous
  verbal: true
  somatic: true
