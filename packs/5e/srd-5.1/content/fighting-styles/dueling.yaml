id: fighting-styles.dueling
type: fightingStyle
effects:
  - target: { rolls: [damage.weapon] }
    op: add
    value: 2
    tags: [{ formula: 'has(flags.damageTags) ? flags.damageTags : []' }]
    when: >-
      'melee' in roll.tags && 'one-handed' in roll.tags
      && countCopies(copy.type == 'weapon' && copy.equipped) == 1
