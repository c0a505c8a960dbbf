id: magic-items.eversmoking-bottle
type: magicItem
tags: [magic]
fields: { rarity: uncommon, weight: 1 }
