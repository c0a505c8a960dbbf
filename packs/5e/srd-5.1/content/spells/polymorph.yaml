id: spells.polymorph
type: spell
fields:
  level: 4
  school: transmutation
  classes: [bard, druid, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  recipient: friend
  save: wis
  applied: true
