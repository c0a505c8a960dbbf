id: spells.symbol
type: spell
fields:
  level: 7
  school: abjuration
  classes: [bard, cleric, wizard]
  castingTime: 1-minute
  rangeKind: touch
  durationUnit: until-dispelled
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 60
  save: con
  saveEffect: half
  damage: 10d10
  damageType: necrotic
  timing: later
