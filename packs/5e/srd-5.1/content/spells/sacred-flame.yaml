id: spells.sacred-flame
type: spell
fields:
  level: 0
  school: evocation
  classes: [cleric]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  somatic: true
  save: dex
  damage: 1d8
  damageType: radiant
  cantripScaling: true
  saveEffect: none
