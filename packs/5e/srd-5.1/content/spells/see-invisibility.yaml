id: spells.see-invisibility
type: spell
fields:
  level: 2
  school: divination
  classes: [bard, sorcerer, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: hour
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
  applied: true
effects:
  - { target: senses.seesInvisible, op: set, value: true, scope: applied }
