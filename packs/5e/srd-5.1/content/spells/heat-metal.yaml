id: spells.heat-metal
type: spell
fields:
  level: 2
  school: transmutation
  classes: [bard, druid]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  save: con
  damage: 2d8
  damageType: fire
  fullOnSave: true
  upcastDice: 1
  timing: repeats
  condition: conditions.seared
