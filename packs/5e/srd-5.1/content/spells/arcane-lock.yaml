id: spells.arcane-lock
type: spell
fields:
  level: 2
  school: abjuration
  classes: [wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: until-dispelled
  verbal: true
  somatic: true
  material: true
