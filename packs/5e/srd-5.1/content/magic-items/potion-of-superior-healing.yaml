id: magic-items.potion-of-superior-healing
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: rare, weight: 0.5, heal: 8d4 + 8 }
actions:
  - use: drink-potion
