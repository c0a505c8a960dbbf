id: magic-items.lantern-of-revealing
type: magicItem
tags: [magic]
fields: { rarity: uncommon, weight: 2 }
