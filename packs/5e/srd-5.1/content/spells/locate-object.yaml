id: spells.locate-object
type: spell
fields:
  level: 2
  school: divination
  classes: [bard, cleric, druid, paladin, ranger, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  material: true
