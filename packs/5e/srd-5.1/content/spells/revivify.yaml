id: spells.revivify
type: spell
fields:
  level: 3
  school: conjuration
  classes: [cleric, paladin]
  castingTime: action
  rangeKind: touch
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  revives: one
