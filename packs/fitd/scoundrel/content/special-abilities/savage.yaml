id: special-abilities.savage
type: specialAbility
effects:
  - target: { rolls: [rating.resolve.command] }
    op: rollModifier
    value: { kind: poolDice, count: 1 }
    when: situational.frightenedTarget
