id: spells.warding-bond
type: spell
fields:
  level: 2
  school: abjuration
  classes: [cleric]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
