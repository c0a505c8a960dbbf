id: magic-items.potion-of-water-breathing
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: uncommon, duration: 60, weight: 0.5 }
actions:
  - use: drink-potion
