id: magic-items.armor-plus-three
type: template
appliesTo: { type: armor, where: item.category != 'shield' }
tags: [magic]
fields: { kind: armor, rarity: legendary, acBonus: 3 }
