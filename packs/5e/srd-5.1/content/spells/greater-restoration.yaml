id: spells.greater-restoration
type: spell
fields:
  level: 5
  school: abjuration
  classes: [bard, cleric, druid]
  castingTime: action
  rangeKind: touch
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  cures: [conditions.charmed, conditions.petrified, conditions.drained, conditions.weakened]
  curesOne: true
  curesExhaustion: true
