id: spells.mislead
type: spell
fields:
  level: 5
  school: illusion
  classes: [bard, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: hour
  durationAmount: 1
  concentration: true
  somatic: true
