id: spells.arcanists-magic-aura
type: spell
fields:
  level: 2
  school: illusion
  classes: [wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 24
  verbal: true
  somatic: true
  material: true
