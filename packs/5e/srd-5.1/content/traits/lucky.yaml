id: traits.lucky
type: trait
effects:
  - { target: racial.lucky, op: set, value: true }
  # Replaces the d20, since a reroll would also reach added dice such as Bless.
  - target: { rolls: [d20-test], parts: [d20] }
    op: set
    value: 1d20ro1
    when: "!(rogue.reliableTalent && 'proficient' in roll.tags)"
