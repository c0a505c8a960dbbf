id: special-abilities.strange-methods
type: specialAbility
effects:
  - target: { rolls: [action-roll.downtime], tally: resultLevel }
    op: add
    value: 1
    when: situational.craftingArcane
standardCopies:
  - { type: design, where: item.id == @designs.arcane }
