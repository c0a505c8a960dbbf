id: hunter-tactics.colossus-slayer
type: hunterTactic
fields: { level: 3 }
effects:
  - { target: hunter.colossusSlayer, op: set, value: true }
  - target: { rolls: [damage.weapon] }
    op: add
    value: 1d8
    tags: [{ formula: 'has(flags.damageTags) ? flags.damageTags : []' }]
    when: situational.colossusSlayer
