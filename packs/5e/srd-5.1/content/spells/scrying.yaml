id: spells.scrying
type: spell
fields:
  level: 5
  school: divination
  classes: [bard, cleric, druid, warlock, wizard]
  castingTime: 10-minutes
  rangeKind: self
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  material: true
  save: wis
