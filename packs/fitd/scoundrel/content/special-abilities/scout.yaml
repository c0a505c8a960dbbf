id: special-abilities.scout
type: specialAbility
effects:
  - target: { rolls: [action-roll, fortune-roll], tally: effect }
    op: add
    value: 1
    when: situational.locatingTarget
  - target: { rolls: [action-roll] }
    op: rollModifier
    value: { kind: poolDice, count: 1 }
    when: situational.avoidingDetection
