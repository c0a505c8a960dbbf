id: spells.flaming-sphere
type: spell
fields:
  level: 2
  school: conjuration
  classes: [druid, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  save: dex
  saveEffect: half
  damage: 2d6
  damageType: fire
  upcastDice: 1
  timing: later
