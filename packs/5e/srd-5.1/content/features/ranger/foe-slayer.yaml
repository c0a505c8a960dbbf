id: features.ranger.foe-slayer
type: feature
effects:
  - { target: ranger.foeSlayer, op: set, value: true }
  - { target: foeSlayer.bonus, op: add, value: abilities.wis.mod }
  - target: { rolls: [attack] }
    op: add
    value: foeSlayer.bonus
    when: situational.foeSlayerAttack
  - target: { rolls: [damage.weapon] }
    op: add
    value: foeSlayer.bonus
    tags: [{ formula: 'has(flags.damageTags) ? flags.damageTags : []' }]
    when: situational.foeSlayerDamage && !situational.foeSlayerAttack
