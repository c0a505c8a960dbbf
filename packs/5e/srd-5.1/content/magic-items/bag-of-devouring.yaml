id: magic-items.bag-of-devouring
type: magicItem
tags: [magic]
fields: { rarity: very-rare }
