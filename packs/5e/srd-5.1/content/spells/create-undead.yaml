id: spells.create-undead
type: spell
fields:
  level: 6
  school: necromancy
  classes: [cleric, warlock, wizard]
  castingTime: 1-minute
  rangeKind: ranged
  range: 10
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  upcasts: true
