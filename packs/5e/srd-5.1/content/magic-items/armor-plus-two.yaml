id: magic-items.armor-plus-two
type: template
appliesTo: { type: armor, where: item.category != 'shield' }
tags: [magic]
fields: { kind: armor, rarity: very-rare, acBonus: 2 }
