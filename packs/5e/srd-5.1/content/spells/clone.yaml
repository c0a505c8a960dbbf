id: spells.clone
type: spell
fields:
  level: 8
  school: necromancy
  classes: [wizard]
  castingTime: 1-hour
  rangeKind: touch
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
