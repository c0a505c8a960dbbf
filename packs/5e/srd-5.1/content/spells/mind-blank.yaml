id: spells.mind-blank
type: spell
fields:
  level: 8
  school: abjuration
  classes: [bard, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 24
  verbal: true
  somatic: true
