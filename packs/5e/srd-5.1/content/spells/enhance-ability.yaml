id: spells.enhance-ability
type: spell
fields:
  level: 2
  school: transmutation
  classes: [bard, cleric, druid, sorcerer]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  upcasts: true
