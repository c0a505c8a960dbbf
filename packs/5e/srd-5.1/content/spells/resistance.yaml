id: spells.resistance
type: spell
fields:
  level: 0
  school: abjuration
  classes: [cleric, druid]
  castingTime: action
  rangeKind: touch
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
