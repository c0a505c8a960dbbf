id: fighting-styles.dueling
type: fightingStyle
# Equipped means at hand. Unless a shield is worn, the other hand is taken to hold a second equipped
# melee weapon, but one for throwing stays on the belt unless the two could be fought with together.
effects:
  - target: { rolls: [damage.weapon] }
    op: add
    value: 2
    tags: [{ formula: 'has(flags.damageTags) ? flags.damageTags : []' }]
    when: >-
      'melee' in roll.tags && 'one-handed' in roll.tags && !(has(params.offHand) && params.offHand)
      && (situational.otherHand != 'as-equipped' ? situational.otherHand == 'no-weapon'
      : 'shield' in equipment.tags || !has(action.self.id)
      || countCopies(copy.type == 'weapon' && copy.equipped && copy.fields.range == 'melee'
      && copy.quantity > (copy.id == action.self.id ? 1 : 0) && !('two-handed' in copy.tags)
      && ('property.light' in copy.tags && 'property.light' in action.item.tags
      || !('thrown' in copy.tags) && copy.id != action.self.id)) == 0)
