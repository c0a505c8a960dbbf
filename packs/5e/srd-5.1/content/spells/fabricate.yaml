id: spells.fabricate
type: spell
fields:
  level: 4
  school: transmutation
  classes: [wizard]
  castingTime: 10-minutes
  rangeKind: ranged
  range: 120
  durationUnit: instantaneous
  verbal: true
  somatic: true
