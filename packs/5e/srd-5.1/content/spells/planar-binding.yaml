id: spells.planar-binding
type: spell
fields:
  level: 5
  school: abjuration
  classes: [bard, cleric, druid, wizard]
  castingTime: 1-hour
  rangeKind: ranged
  range: 60
  durationUnit: hour
  durationAmount: 24
  verbal: true
  somatic: true
  material: true
  save: cha
  upcasts: true
