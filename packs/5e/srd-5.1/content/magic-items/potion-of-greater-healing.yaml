id: magic-items.potion-of-greater-healing
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: uncommon, weight: 0.5, heal: 4d4 + 4 }
actions:
  - use: drink-potion
