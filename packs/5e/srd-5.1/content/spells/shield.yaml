id: spells.shield
type: spell
fields:
  level: 1
  school: abjuration
  classes: [sorcerer, wizard]
  castingTime: reaction
  rangeKind: self
  durationUnit: round
  durationAmount: 1
  verbal: true
  somatic: true
  applied: true
  until: target-starts
effects:
  - { target: combat.ac, op: add, value: 5, stackKey: source, scope: applied }
  - target: { incoming: { fields: [hp.current], tags: [magic-missile] } }
    op: multiply
    value: 0
    scope: applied
