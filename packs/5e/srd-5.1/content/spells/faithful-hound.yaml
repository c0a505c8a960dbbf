id: spells.faithful-hound
type: spell
fields:
  level: 4
  school: conjuration
  classes: [wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: hour
  durationAmount: 8
  verbal: true
  somatic: true
  material: true
  attack: melee
  damage: 4d8
  damageType: piercing
  timing: later
