id: spells.rope-trick
type: spell
fields:
  level: 2
  school: transmutation
  classes: [wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
