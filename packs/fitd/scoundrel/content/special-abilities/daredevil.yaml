id: special-abilities.daredevil
type: specialAbility
effects:
  - target: { rolls: [action-roll] }
    op: rollModifier
    value: { kind: poolDice, count: 1 }
    when: situational.daredevilTrade && situational.position == 'desperate'
  - target: { rolls: [resistance-roll] }
    op: rollModifier
    value: { kind: poolDice, count: -1 }
    when: daredevil.penalty
