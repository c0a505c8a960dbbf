id: spells.prismatic-wall
type: spell
fields:
  level: 9
  school: abjuration
  classes: [wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 10
  verbal: true
  somatic: true
  areaShape: line
  areaSize: 90
  save: dex
  saveEffect: half
  damage: 10d6
  damageType: fire
  damageChoices: [fire, acid, lightning, poison, cold]
  timing: later
