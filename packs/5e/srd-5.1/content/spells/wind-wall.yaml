id: spells.wind-wall
type: spell
fields:
  level: 3
  school: evocation
  classes: [druid, ranger]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: line
  areaSize: 50
  save: str
  saveEffect: half
  damage: 3d8
  damageType: bludgeoning
