id: spells.flesh-to-stone
type: spell
fields:
  level: 6
  school: transmutation
  classes: [warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  save: con
  condition: conditions.restrained
