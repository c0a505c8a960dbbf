id: spells.barkskin
type: spell
fields:
  level: 2
  school: transmutation
  classes: [druid, ranger]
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
  - { target: combat.ac, op: atLeast, value: 16, scope: applied }
