id: conditions.prone
type: condition
effects:
  - target: { rolls: [attack] }
    op: rollModifier
    value: { kind: disadvantage }
    scope: applied
