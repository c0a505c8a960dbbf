id: features.barbarian.reckless-attack
type: feature
effects:
  - { target: barbarian.recklessAttack, op: set, value: true }
  - target: { rolls: [attack.melee] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.recklessAttack && 'using.str' in roll.tags
