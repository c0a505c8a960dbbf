id: special-abilities.ritual
type: specialAbility
standardCopies:
  - { type: ritual, where: item.id == @rituals.ritual }
