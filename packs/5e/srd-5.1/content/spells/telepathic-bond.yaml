id: spells.telepathic-bond
type: spell
fields:
  level: 5
  school: divination
  classes: [wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: hour
  durationAmount: 1
  ritual: true
  verbal: true
  somatic: true
  material: true
  applied: true
