id: spells.wind-walk
type: spell
fields:
  level: 6
  school: transmutation
  classes: [druid]
  castingTime: 1-minute
  rangeKind: ranged
  range: 30
  durationUnit: hour
  durationAmount: 8
  verbal: true
  somatic: true
  material: true
  applied: true
effects:
  - { target: combat.flySpeed, op: atLeast, value: 300, scope: applied }
  - { target: damage.resistances, op: grant, value: { tag: nonmagical }, scope: applied }
