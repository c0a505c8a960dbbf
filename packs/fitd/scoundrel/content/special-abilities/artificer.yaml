id: special-abilities.artificer
type: specialAbility
effects:
  - target: { rolls: [action-roll.downtime], tally: resultLevel }
    op: add
    value: 1
    when: situational.craftingSparkCraft
standardCopies:
  - { type: design, where: item.id == @designs.spark-craft }
