id: spells.antimagic-field
type: spell
fields:
  level: 8
  school: abjuration
  classes: [cleric, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 10
