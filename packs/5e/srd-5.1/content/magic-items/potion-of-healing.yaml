id: magic-items.potion-of-healing
type: magicItem
tags: [magic, potion]
fields: { rarity: common, heal: 2d4 + 2, weight: 0.5 }
actions:
  - use: drink-potion
