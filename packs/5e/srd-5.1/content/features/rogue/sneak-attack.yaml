id: features.rogue.sneak-attack
type: feature
grantOnly: true
effects:
  - { target: sneakAttack.dice, op: set, value: ceil(self.level / 2) }
  - target: { rolls: [damage.weapon] }
    op: add
    value: (sneakAttack.dice)d6
    tags: [{ formula: 'has(flags.damageTags) ? flags.damageTags : []' }]
    when: >-
      situational.sneakAttack && ('ranged' in roll.tags || has(roll.item.tags) && 'finesse' in
      roll.item.tags)
