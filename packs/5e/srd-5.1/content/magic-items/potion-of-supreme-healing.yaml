id: magic-items.potion-of-supreme-healing
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: very-rare, weight: 0.5, heal: 10d4 + 20 }
actions:
  - use: drink-potion
