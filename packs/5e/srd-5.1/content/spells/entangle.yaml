id: spells.entangle
type: spell
fields:
  level: 1
  school: conjuration
  classes: [druid]
  castingTime: action
  rangeKind: ranged
  range: 90
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  areaShape: cube
  areaSize: 20
  save: str
  condition: conditions.restrained
