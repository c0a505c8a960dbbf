id: spells.nondetection
type: spell
fields:
  level: 3
  school: abjuration
  classes: [bard, ranger, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 8
  verbal: true
  somatic: true
  material: true
  applied: true
