id: spells.levitate
type: spell
fields:
  level: 2
  school: transmutation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  material: true
  recipient: friend
  save: con
  applied: true
