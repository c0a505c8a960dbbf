id: spells.water-breathing
type: spell
fields:
  level: 3
  school: transmutation
  classes: [druid, ranger, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: hour
  durationAmount: 24
  ritual: true
  verbal: true
  somatic: true
  material: true
  applied: true
