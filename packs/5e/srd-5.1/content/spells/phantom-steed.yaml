id: spells.phantom-steed
type: spell
fields:
  level: 3
  school: illusion
  classes: [wizard]
  castingTime: 1-minute
  rangeKind: ranged
  range: 30
  durationUnit: hour
  durationAmount: 1
  ritual: true
  verbal: true
  somatic: true
