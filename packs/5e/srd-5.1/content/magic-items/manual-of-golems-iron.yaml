id: magic-items.manual-of-golems-iron
type: magicItem
tags: [magic]
fields: { rarity: very-rare }
