id: spells.passwall
type: spell
fields:
  level: 5
  school: transmutation
  classes: [wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: hour
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
