id: spells.tree-stride
type: spell
fields:
  level: 5
  school: conjuration
  classes: [druid, ranger]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
