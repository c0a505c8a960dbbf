id: spells.fire-storm
type: spell
fields:
  level: 7
  school: evocation
  classes: [cleric, druid, sorcerer]
  castingTime: action
  rangeKind: ranged
  range: 150
  durationUnit: instantaneous
  verbal: true
  somatic: true
  save: dex
  saveEffect: half
  damage: 7d10
  damageType: fire
