id: special-abilities.arcane-mind
type: specialAbility
effects:
  - target: { rolls: [action-roll, fortune-roll] }
    op: rollModifier
    value: { kind: poolDice, count: 1 }
    when: situational.supernaturalInfo
