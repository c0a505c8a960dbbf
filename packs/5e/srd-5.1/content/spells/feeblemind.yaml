id: spells.feeblemind
type: spell
fields:
  level: 8
  school: enchantment
  classes: [bard, druid, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 150
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
