id: spells.magic-mouth
type: spell
fields:
  level: 2
  school: illusion
  classes: [bard, wizard]
  castingTime: 1-minute
  rangeKind: ranged
  range: 30
  durationUnit: until-dispelled
  ritual: true
  verbal: true
  somatic: true
  material: true
