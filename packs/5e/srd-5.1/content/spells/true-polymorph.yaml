id: spells.true-polymorph
type: spell
fields:
  level: 9
  school: transmutation
  classes: [bard, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  recipient: friend
  save: wis
  applied: true
