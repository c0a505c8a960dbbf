id: magic-items.ioun-stone-of-sustenance
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true }
