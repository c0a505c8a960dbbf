id: special-abilities.ambush
type: specialAbility
effects:
  - target: { rolls: [action-roll] }
    op: rollModifier
    value: { kind: poolDice, count: 1 }
    when: situational.ambushing
