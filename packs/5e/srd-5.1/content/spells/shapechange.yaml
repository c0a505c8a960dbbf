id: spells.shapechange
type: spell
fields:
  level: 9
  school: transmutation
  classes: [druid, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  applied: true
