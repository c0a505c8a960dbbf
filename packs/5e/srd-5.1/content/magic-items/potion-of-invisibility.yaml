id: magic-items.potion-of-invisibility
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: very-rare, duration: 60, weight: 0.5 }
grants:
  - { item: conditions.invisible, scope: applied }
actions:
  - use: drink-potion
effects:
  - target: { steps: [attack, spell-cast] }
    op: changes
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @magic-items.potion-of-invisibility } }
    scope: applied
