id: magic-items.shield-plus-one
type: template
appliesTo: { type: armor, where: item.category == 'shield' }
tags: [magic]
fields: { kind: armor, rarity: uncommon, acBonus: 1 }
