id: spells.stone-shape
type: spell
fields:
  level: 4
  school: transmutation
  classes: [cleric, druid, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
