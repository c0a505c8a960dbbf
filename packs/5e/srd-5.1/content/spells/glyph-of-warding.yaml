id: spells.glyph-of-warding
type: spell
fields:
  level: 3
  school: abjuration
  classes: [bard, cleric, wizard]
  castingTime: 1-hour
  rangeKind: touch
  durationUnit: until-dispelled
  verbal: true
  somatic: true
  material: true
  upcasts: true
