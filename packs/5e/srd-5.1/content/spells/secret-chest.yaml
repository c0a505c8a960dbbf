id: spells.secret-chest
type: spell
fields:
  level: 4
  school: conjuration
  classes: [wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
