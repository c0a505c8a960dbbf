id: spells.darkness
type: spell
fields:
  level: 2
  school: evocation
  classes: [sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  material: true
  areaShape: sphere
  areaSize: 15
