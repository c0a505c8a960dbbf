id: spells.fog-cloud
type: spell
fields:
  level: 1
  school: conjuration
  classes: [druid, ranger, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  areaShape: sphere
  areaSize: 20
  upcasts: true
