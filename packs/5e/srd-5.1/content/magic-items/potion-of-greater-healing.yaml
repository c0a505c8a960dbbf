id: magic-items.potion-of-greater-healing
type: magicItem
tags: [magic, potion]
fields: { rarity: uncommon, heal: 4d4 + 4, weight: 0.5 }
actions:
  - use: drink-potion
