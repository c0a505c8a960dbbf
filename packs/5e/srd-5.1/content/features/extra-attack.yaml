id: features.extra-attack
type: feature
effects:
  - { target: combat.attacks, op: atLeast, value: 2 }
