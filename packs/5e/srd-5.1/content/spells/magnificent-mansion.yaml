id: spells.magnificent-mansion
type: spell
fields:
  level: 7
  school: conjuration
  classes: [bard, wizard]
  castingTime: 1-minute
  rangeKind: ranged
  range: 300
  durationUnit: hour
  durationAmount: 24
  verbal: true
  somatic: true
  material: true
