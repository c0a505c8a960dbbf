id: features.ranger.colossus-slayer
type: feature
effects:
  - { target: hunter.colossusSlayer, op: set, value: true }
  - target: { rolls: [damage.weapon] }
    op: add
    value: 1d8
    tags: [{ formula: 'has(flags.damageTags) ? flags.damageTags : []' }]
    when: situational.colossusSlayer
