id: spells.earthquake
type: spell
fields:
  level: 8
  school: evocation
  classes: [cleric, druid, sorcerer]
  castingTime: action
  rangeKind: ranged
  range: 500
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 100
  save: dex
  condition: conditions.prone
  timing: repeats
