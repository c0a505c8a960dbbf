id: spells.transport-via-plants
type: spell
fields:
  level: 6
  school: conjuration
  classes: [druid]
  castingTime: action
  rangeKind: ranged
  range: 10
  durationUnit: round
  durationAmount: 1
  verbal: true
  somatic: true
