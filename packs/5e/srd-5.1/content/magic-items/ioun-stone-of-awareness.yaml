id: magic-items.ioun-stone-of-awareness
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true }
