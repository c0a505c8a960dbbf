id: features.rogue.reliable-talent
type: feature
effects:
  - { target: rogue.reliableTalent, op: set, value: true }
  # Replaces the d20, since a minimum face would also lift added dice such as Guidance.
  - target: { rolls: [proficient], parts: [d20] }
    op: set
    value: 1d20min10
