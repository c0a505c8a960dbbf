id: spells.locate-creature
type: spell
fields:
  level: 4
  school: divination
  classes: [bard, cleric, druid, paladin, ranger, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
