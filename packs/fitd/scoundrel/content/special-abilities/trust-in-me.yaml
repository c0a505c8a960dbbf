id: special-abilities.trust-in-me
type: specialAbility
effects:
  - target: { rolls: [action-roll] }
    op: rollModifier
    value: { kind: poolDice, count: 1 }
    when: situational.intimateTarget
