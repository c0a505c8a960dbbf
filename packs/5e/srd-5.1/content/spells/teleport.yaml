id: spells.teleport
type: spell
fields:
  level: 7
  school: conjuration
  classes: [bard, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 10
  durationUnit: instantaneous
  verbal: true
