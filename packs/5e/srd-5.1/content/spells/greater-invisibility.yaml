id: spells.greater-invisibility
type: spell
fields:
  level: 4
  school: illusion
  classes: [bard, sorcerer, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  applied: true
grants:
  - { item: conditions.invisible, scope: applied }
