id: spells.harm
type: spell
fields:
  level: 6
  school: necromancy
  classes: [cleric]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  somatic: true
  save: con
  saveEffect: half
  damage: 14d6
  damageType: necrotic
