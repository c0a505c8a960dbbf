id: spells.detect-thoughts
type: spell
fields:
  level: 2
  school: divination
  classes: [bard, sorcerer, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  save: wis
  timing: later
