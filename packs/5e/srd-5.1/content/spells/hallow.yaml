id: spells.hallow
type: spell
fields:
  level: 5
  school: evocation
  classes: [cleric]
  castingTime: 24-hours
  rangeKind: touch
  durationUnit: until-dispelled
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 60
  save: cha
  timing: later
