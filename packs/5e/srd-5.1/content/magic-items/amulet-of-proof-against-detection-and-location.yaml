id: magic-items.amulet-of-proof-against-detection-and-location
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
