id: magic-items.ring-of-water-walking
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: uncommon }
