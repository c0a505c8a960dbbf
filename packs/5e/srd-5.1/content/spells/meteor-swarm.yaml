id: spells.meteor-swarm
type: spell
fields:
  level: 9
  school: evocation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 5280
  durationUnit: instantaneous
  verbal: true
  somatic: true
  areaShape: sphere
  areaSize: 40
