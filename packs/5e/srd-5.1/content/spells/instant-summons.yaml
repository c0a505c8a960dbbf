id: spells.instant-summons
type: spell
fields:
  level: 6
  school: conjuration
  classes: [wizard]
  castingTime: 1-minute
  rangeKind: touch
  durationUnit: until-dispelled
  ritual: true
  verbal: true
  somatic: true
  material: true
