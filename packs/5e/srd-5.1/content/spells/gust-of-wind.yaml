id: spells.gust-of-wind
type: spell
fields:
  level: 2
  school: evocation
  classes: [druid, sorcerer, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: line
  areaSize: 60
  save: str
  timing: later
