id: spells.beacon-of-hope
type: spell
fields:
  level: 3
  school: abjuration
  classes: [cleric]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  applied: true
effects:
  - target: { rolls: [save.wis, save.death] }
    op: rollModifier
    value: { kind: advantage }
    scope: applied
  - { target: healing.maximized, op: set, value: true, scope: applied }
