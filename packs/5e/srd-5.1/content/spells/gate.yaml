id: spells.gate
type: spell
fields:
  level: 9
  school: conjuration
  classes: [cleric, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
