id: magic-items.manual-of-golems-stone
type: magicItem
tags: [magic]
fields: { rarity: very-rare }
