id: magic-items.potion-of-superior-healing
type: magicItem
tags: [magic, potion]
fields: { rarity: rare, heal: 8d4 + 8, weight: 0.5 }
actions:
  - use: drink-potion
