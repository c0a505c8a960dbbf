id: spells.dispel-magic
type: spell
fields:
  level: 3
  school: abjuration
  classes: [bard, cleric, druid, paladin, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: instantaneous
  verbal: true
  somatic: true
  upcasts: true
