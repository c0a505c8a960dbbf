id: spells.meteor-swarm
type: spell
fields:
  level: 9
  school: evocation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 5280
  durationUnit: instantaneous
  verbal: true
  somatic: true
  areaShape: sphere
  areaSize: 40
  save: dex
  saveEffect: half
  damage: 20d6
  damageType: fire
  damage2: 20d6
  damage2Type: bludgeoning
