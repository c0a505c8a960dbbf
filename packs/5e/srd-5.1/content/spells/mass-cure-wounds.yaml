id: spells.mass-cure-wounds
type: spell
fields:
  level: 5
  school: conjuration
  classes: [bard, cleric, druid]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  somatic: true
  areaShape: sphere
  areaSize: 30
  heal: 3d8
  healAddsMod: true
  upcastHealDice: 1
  livingOnly: true
