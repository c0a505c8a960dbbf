id: spells.antipathy-sympathy
type: spell
fields:
  level: 8
  school: enchantment
  classes: [druid, wizard]
  castingTime: 1-hour
  rangeKind: ranged
  range: 60
  durationUnit: day
  durationAmount: 10
  verbal: true
  somatic: true
  material: true
  areaShape: cube
  areaSize: 200
  save: wis
  timing: later
