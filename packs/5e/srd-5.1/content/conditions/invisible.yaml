id: conditions.invisible
type: condition
effects:
  - target: { rolls: [attack] }
    op: rollModifier
    value: { kind: advantage }
    when: conditions.invisible
    scope: applied
