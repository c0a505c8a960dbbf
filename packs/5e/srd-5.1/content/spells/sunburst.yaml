id: spells.sunburst
type: spell
fields:
  level: 8
  school: evocation
  classes: [druid, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 150
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 60
  save: con
  saveEffect: half
  damage: 12d6
  damageType: radiant
  condition: conditions.blinded
