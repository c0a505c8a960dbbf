id: spells.dimension-door
type: spell
fields:
  level: 4
  school: conjuration
  classes: [bard, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 500
  durationUnit: instantaneous
  verbal: true
