id: spells.poison-spray
type: spell
fields:
  level: 0
  school: conjuration
  classes: [druid, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 10
  durationUnit: instantaneous
  verbal: true
  somatic: true
  save: con
  damage: 1d12
  damageType: poison
  cantripScaling: true
  saveEffect: none
