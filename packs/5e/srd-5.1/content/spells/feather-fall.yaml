id: spells.feather-fall
type: spell
fields:
  level: 1
  school: transmutation
  classes: [bard, sorcerer, wizard]
  castingTime: reaction
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 1
  verbal: true
  material: true
  applied: true
effects:
  - { target: combat.featherFall, op: set, value: true, scope: applied }
