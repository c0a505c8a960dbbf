id: spells.mending
type: spell
fields:
  level: 0
  school: transmutation
  classes: [bard, cleric, druid, sorcerer, wizard]
  castingTime: 1-minute
  rangeKind: touch
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
