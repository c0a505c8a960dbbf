id: spells.spike-growth
type: spell
fields:
  level: 2
  school: transmutation
  classes: [druid, ranger]
  castingTime: action
  rangeKind: ranged
  range: 150
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: cylinder
  areaSize: 20
  damage: 2d4
  damageType: piercing
  timing: later
