id: magic-items.armor-plus-one
type: template
appliesTo: { type: armor, where: item.category != 'shield' }
tags: [magic]
fields: { kind: armor, rarity: rare, acBonus: 1 }
