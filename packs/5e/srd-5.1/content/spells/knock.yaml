id: spells.knock
type: spell
fields:
  level: 2
  school: transmutation
  classes: [bard, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
