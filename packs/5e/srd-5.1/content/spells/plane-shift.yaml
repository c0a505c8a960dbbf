id: spells.plane-shift
type: spell
fields:
  level: 7
  school: conjuration
  classes: [cleric, druid, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  attack: melee
  save: cha
  optionalAttack: true
