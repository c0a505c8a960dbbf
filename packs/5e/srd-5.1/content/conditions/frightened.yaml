id: conditions.frightened
type: condition
effects:
  - target: { rolls: [check, attack] }
    op: rollModifier
    value: { kind: disadvantage }
    scope: applied
