id: magic-items.horseshoes-of-a-zephyr
type: magicItem
tags: [magic]
fields: { rarity: very-rare }
