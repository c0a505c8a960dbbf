id: spells.astral-projection
type: spell
fields:
  level: 9
  school: necromancy
  classes: [cleric, warlock, wizard]
  castingTime: 1-hour
  rangeKind: ranged
  range: 10
  durationUnit: special
  verbal: true
  somatic: true
  material: true
  applied: true
