id: spells.magic-circle
type: spell
fields:
  level: 3
  school: abjuration
  classes: [cleric, paladin, warlock, wizard]
  castingTime: 1-minute
  rangeKind: ranged
  range: 10
  durationUnit: hour
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
  areaShape: cylinder
  areaSize: 10
  save: cha
  timing: later
  upcastLasts: true
