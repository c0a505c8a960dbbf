id: spells.control-weather
type: spell
fields:
  level: 8
  school: transmutation
  classes: [cleric, druid, wizard]
  castingTime: 10-minutes
  rangeKind: self
  durationUnit: hour
  durationAmount: 8
  concentration: true
  verbal: true
  somatic: true
  material: true
