id: magic-items.potion-of-invisibility
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: very-rare, duration: 60, weight: 0.5 }
grants:
  - { item: conditions.invisible, scope: applied }
actions:
  - use: drink-potion
