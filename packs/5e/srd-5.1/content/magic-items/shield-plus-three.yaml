id: magic-items.shield-plus-three
type: template
appliesTo: { type: armor, where: "item.category == 'shield'" }
tags: [magic]
fields: { rarity: very-rare, acBonus: 3 }
