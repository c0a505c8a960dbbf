id: spells.unseen-servant
type: spell
fields:
  level: 1
  school: conjuration
  classes: [bard, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: hour
  durationAmount: 1
  ritual: true
  verbal: true
  somatic: true
  material: true
