id: conditions.dodging
type: condition
reapply: { state: { magical: replace } }
effects:
  - target: combat.attackersDisadvantage
    op: set
    value: true
    when: '!conditions.incapacitated && combat.speed + combat.flySpeed + combat.swimSpeed > 0'
    scope: applied
  - target: { rolls: [save.dex] }
    op: rollModifier
    value: { kind: advantage }
    when: '!conditions.incapacitated && combat.speed + combat.flySpeed + combat.swimSpeed > 0'
    scope: applied
  - target: { steps: [attack, combat-start, turn-start, rest.short] }
    op: changes
    scope: applied
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @conditions.dodging } }
  - target: { steps: [spell-cast] }
    op: changes
    when: action.item.castingTime != 'reaction'
    scope: applied
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @conditions.dodging } }
