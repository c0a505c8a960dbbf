id: spells.gentle-repose
type: spell
fields:
  level: 2
  school: necromancy
  classes: [cleric, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: day
  durationAmount: 10
  ritual: true
  verbal: true
  somatic: true
  material: true
