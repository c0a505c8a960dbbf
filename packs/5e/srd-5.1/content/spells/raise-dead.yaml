id: spells.raise-dead
type: spell
fields:
  level: 5
  school: necromancy
  classes: [bard, cleric, paladin]
  castingTime: 1-hour
  rangeKind: touch
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  revives: one
  ordeal: true
