id: magic-items.manual-of-golems-clay
type: magicItem
tags: [magic]
fields: { rarity: very-rare }
