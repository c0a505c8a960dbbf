id: magic-items.folding-boat
type: magicItem
tags: [magic]
fields: { rarity: rare, weight: 4 }
