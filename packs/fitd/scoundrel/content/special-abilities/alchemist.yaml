id: special-abilities.alchemist
type: specialAbility
effects:
  - target: { rolls: [action-roll.downtime], tally: resultLevel }
    op: add
    value: 1
    when: situational.craftingAlchemical
standardCopies:
  - { type: design, where: item.id == @designs.alchemical }
