id: spells.arcane-eye
type: spell
fields:
  level: 4
  school: divination
  classes: [wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
