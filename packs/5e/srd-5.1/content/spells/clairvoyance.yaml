id: spells.clairvoyance
type: spell
fields:
  level: 3
  school: divination
  classes: [bard, cleric, sorcerer, wizard]
  castingTime: 10-minutes
  rangeKind: ranged
  range: 5280
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  material: true
