id: spells.spider-climb
type: spell
fields:
  level: 2
  school: transmutation
  classes: [sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  applied: true
effects:
  - { target: combat.climbSpeed, op: atLeast, value: combat.speed, scope: applied }
