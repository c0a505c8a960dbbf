id: spells.holy-aura
type: spell
fields:
  level: 8
  school: abjuration
  classes: [cleric]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 30
