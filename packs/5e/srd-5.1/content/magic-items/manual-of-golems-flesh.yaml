id: magic-items.manual-of-golems-flesh
type: magicItem
tags: [magic]
fields: { rarity: very-rare }
