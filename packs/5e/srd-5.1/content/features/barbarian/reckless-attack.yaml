id: features.barbarian.reckless-attack
type: feature
effects:
  - { target: barbarian.recklessAttack, op: set, value: true }
  - target: { rolls: [attack.melee] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.recklessAttack && 'using.str' in roll.tags
  - target: { steps: [attack] }
    op: changes
    when: situational.recklessAttack && countList(character.applied, x.source == item.id) == 0
    value:
      changes:
        - { type: applyEffect, source: item.id }
  - { target: combat.attackersAdvantage, op: set, value: true, scope: applied }
  - target: { steps: [attack, combat-start, turn-start, rest.short] }
    op: changes
    when: '!situational.recklessAttack'
    scope: applied
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @features.barbarian.reckless-attack } }
