id: spells.animate-dead
type: spell
fields:
  level: 3
  school: necromancy
  classes: [cleric, wizard]
  castingTime: 1-minute
  rangeKind: ranged
  range: 10
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  upcasts: true
