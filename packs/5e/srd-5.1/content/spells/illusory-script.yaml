id: spells.illusory-script
type: spell
fields:
  level: 1
  school: illusion
  classes: [bard, warlock, wizard]
  castingTime: 1-minute
  rangeKind: touch
  durationUnit: day
  durationAmount: 10
  ritual: true
  somatic: true
  material: true
