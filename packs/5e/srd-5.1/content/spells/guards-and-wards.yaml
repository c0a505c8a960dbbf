id: spells.guards-and-wards
type: spell
fields:
  level: 6
  school: abjuration
  classes: [bard, wizard]
  castingTime: 10-minutes
  rangeKind: touch
  durationUnit: hour
  durationAmount: 24
  verbal: true
  somatic: true
  material: true
