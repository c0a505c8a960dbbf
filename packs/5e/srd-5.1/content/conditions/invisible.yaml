id: conditions.invisible
type: condition
effects:
  - target: { rolls: [attack] }
    op: rollModifier
    value: { kind: advantage }
    scope: applied
