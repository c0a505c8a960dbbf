id: spells.legend-lore
type: spell
fields:
  level: 5
  school: divination
  classes: [bard, cleric, wizard]
  castingTime: 10-minutes
  rangeKind: self
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
