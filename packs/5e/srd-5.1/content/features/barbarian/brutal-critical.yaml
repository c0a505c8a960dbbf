id: features.barbarian.brutal-critical
type: feature
grantOnly: true
effects:
  - { target: brutalCritical.dice, op: add, value: 'countList([9, 13, 17], x <= self.level)' }
  - target: { rolls: [critical] }
    op: add
    value: dieOf(flags.dice, brutalCritical.dice)
    multiplied: false
    tags: [{ formula: 'has(flags.damageTags) ? flags.damageTags : []' }]
    when: has(flags.dice) && 'melee' in roll.tags && !('thrown' in roll.tags)
