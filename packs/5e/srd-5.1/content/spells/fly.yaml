id: spells.fly
type: spell
fields:
  level: 3
  school: transmutation
  classes: [sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  material: true
  applied: true
  upcasts: true
effects:
  - { target: combat.flySpeed, op: atLeast, value: 60, scope: applied }
