id: spells.seeming
type: spell
fields:
  level: 5
  school: illusion
  classes: [bard, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: hour
  durationAmount: 8
  verbal: true
  somatic: true
  recipient: friend
  save: cha
  applied: true
