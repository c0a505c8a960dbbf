id: magic-items.potion-of-supreme-healing
type: magicItem
tags: [magic, potion]
fields: { rarity: very-rare, heal: 10d4 + 20, weight: 0.5 }
actions:
  - use: drink-potion
