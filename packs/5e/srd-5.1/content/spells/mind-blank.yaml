id: spells.mind-blank
type: spell
fields:
  level: 8
  school: abjuration
  classes: [bard, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 24
  verbal: true
  somatic: true
  applied: true
effects:
  - { target: damage.immunities, op: grant, value: { tag: damage.psychic }, scope: applied }
  - target: defenses.conditions
    op: grant
    value: { item: conditions.charmed }
    scope: applied
immuneTo:
  - { id: charm, items: [conditions.charmed], scope: applied }
