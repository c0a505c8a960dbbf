id: spells.acid-splash
type: spell
fields:
  level: 0
  school: conjuration
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  somatic: true
  save: dex
  damage: 1d6
  damageType: acid
  cantripScaling: true
  saveEffect: none
