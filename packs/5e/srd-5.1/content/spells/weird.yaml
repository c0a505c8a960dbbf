id: spells.weird
type: spell
fields:
  level: 9
  school: illusion
  classes: [wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  areaShape: sphere
  areaSize: 30
