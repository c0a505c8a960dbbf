id: spells.ice-storm
type: spell
fields:
  level: 4
  school: evocation
  classes: [druid, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 300
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  areaShape: cylinder
  areaSize: 20
  save: dex
  saveEffect: half
  damage: 2d8
  damageType: bludgeoning
  damage2: 4d6
  damage2Type: cold
  upcastDice: 1
