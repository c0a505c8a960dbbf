id: monster-actions.reckless
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'reckless'" } }
  - target: { rolls: [attack.melee] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.reckless
  - target: { steps: [attack] }
    op: changes
    when: situational.reckless && countList(character.applied, x.source == @monster-actions.reckless) == 0
    value:
      changes:
        - { type: applyEffect, source: '@monster-actions.reckless' }
  - { target: combat.attackersAdvantage, op: set, value: true, scope: applied }
  - target: { steps: [attack, combat-start, turn-start, rest.short] }
    op: changes
    when: '!situational.reckless'
    scope: applied
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @monster-actions.reckless } }
