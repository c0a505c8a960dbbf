id: magic-items.potion-of-healing
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: common, weight: 0.5, heal: 2d4 + 2, cost: 50 }
actions:
  - use: drink-potion
