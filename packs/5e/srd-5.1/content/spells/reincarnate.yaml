id: spells.reincarnate
type: spell
fields:
  level: 5
  school: transmutation
  classes: [druid]
  castingTime: 1-hour
  rangeKind: touch
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  effectDice: 1d100
  revives: all
