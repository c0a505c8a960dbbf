id: spells.mage-hand
type: spell
fields:
  level: 0
  school: conjuration
  classes: [bard, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: minute
  durationAmount: 1
  verbal: true
  somatic: true
