id: spells.counterspell
type: spell
fields:
  level: 3
  school: abjuration
  classes: [sorcerer, warlock, wizard]
  castingTime: reaction
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  somatic: true
  upcasts: true
