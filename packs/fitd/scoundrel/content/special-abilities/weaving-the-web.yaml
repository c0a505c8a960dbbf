id: special-abilities.weaving-the-web
type: specialAbility
effects:
  - target: { rolls: [rating.resolve.consort] }
    op: rollModifier
    value: { kind: poolDice, count: 1 }
    when: situational.scoreTarget
  - target: { rolls: [fortune-roll] }
    op: rollModifier
    value: { kind: poolDice, count: 1 }
    when: situational.engagementRoll
