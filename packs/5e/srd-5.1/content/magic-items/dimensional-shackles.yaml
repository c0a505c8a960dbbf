id: magic-items.dimensional-shackles
type: magicItem
tags: [magic]
fields: { rarity: rare }
