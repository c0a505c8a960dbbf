id: spells.spare-the-dying
type: spell
fields:
  level: 0
  school: necromancy
  classes: [cleric]
  castingTime: action
  rangeKind: touch
  durationUnit: instantaneous
  verbal: true
  somatic: true
  revives: stable
