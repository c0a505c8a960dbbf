id: magic-items.armor-plus-three
type: template
appliesTo: { type: armor, where: "item.category != 'shield'" }
tags: [magic]
fields: { rarity: legendary, acBonus: 3 }
