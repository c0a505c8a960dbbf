id: spells.control-water
type: spell
fields:
  level: 4
  school: transmutation
  classes: [cleric, druid, wizard]
  castingTime: action
  rangeKind: ranged
  range: 300
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: cube
  areaSize: 100
  save: str
  saveEffect: half
  damage: 2d8
  damageType: bludgeoning
  timing: later
