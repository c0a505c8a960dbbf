id: spells.heat-metal
type: spell
fields:
  level: 2
  school: transmutation
  classes: [bard, druid]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  upcasts: true
