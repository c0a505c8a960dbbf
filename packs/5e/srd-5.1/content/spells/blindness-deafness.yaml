id: spells.blindness-deafness
type: spell
fields:
  level: 2
  school: necromancy
  classes: [bard, cleric, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: minute
  durationAmount: 1
  verbal: true
  save: con
  condition: conditions.blinded
  upcasts: true
