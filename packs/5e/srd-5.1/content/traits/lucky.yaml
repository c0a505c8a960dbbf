id: traits.lucky
type: trait
effects:
  - { target: racial.lucky, op: set, value: true }
  # A reroll reaches every die that has none of its own, so dice that are added to a d20, such as
  # Bless, give a halfling one that never happens: `1d4ro0`.
  - target: { rolls: [d20-test] }
    op: rollModifier
    value: { kind: reroll, below: 1, once: true, count: 1 }
    when: '!shape.replaces'
