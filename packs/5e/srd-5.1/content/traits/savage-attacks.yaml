id: traits.savage-attacks
type: trait
effects:
  - target: { rolls: [critical] }
    op: add
    value: dieOf(flags.dice)
    multiplied: false
    tags: [{ formula: 'has(flags.damageTags) ? flags.damageTags : []' }]
    when: >-
      has(flags.dice) && 'melee' in roll.tags && 'damage.weapon' in roll.tags
      && !('thrown' in roll.tags)
