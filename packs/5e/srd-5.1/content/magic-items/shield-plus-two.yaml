id: magic-items.shield-plus-two
type: template
appliesTo: { type: armor, where: item.category == 'shield' }
tags: [magic]
fields: { kind: armor, rarity: rare, acBonus: 2 }
