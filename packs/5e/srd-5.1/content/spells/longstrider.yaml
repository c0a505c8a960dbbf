id: spells.longstrider
type: spell
fields:
  level: 1
  school: transmutation
  classes: [bard, druid, ranger, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
  applied: true
  upcasts: true
effects:
  - { target: combat.speed, op: add, value: 10, stackKey: source, scope: applied }
