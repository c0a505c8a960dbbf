id: features.barbarian.feral-instinct
type: feature
effects:
  - target: { rolls: [check.initiative] }
    op: rollModifier
    value: { kind: advantage }
