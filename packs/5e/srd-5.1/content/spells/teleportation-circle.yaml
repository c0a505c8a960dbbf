id: spells.teleportation-circle
type: spell
fields:
  level: 5
  school: conjuration
  classes: [bard, sorcerer, wizard]
  castingTime: 1-minute
  rangeKind: ranged
  range: 10
  durationUnit: round
  durationAmount: 1
  verbal: true
  material: true
  areaShape: sphere
  areaSize: 5
