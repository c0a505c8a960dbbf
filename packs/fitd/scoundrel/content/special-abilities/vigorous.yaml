id: special-abilities.vigorous
type: specialAbility
effects:
  - { target: healing.max, op: add, value: -1 }
  - target: { rolls: [recovery-roll] }
    op: rollModifier
    value: { kind: poolDice, count: 1 }
