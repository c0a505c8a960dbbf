id: magic-items.shield-plus-three
type: template
appliesTo: { type: armor, where: item.category == 'shield' }
tags: [magic]
fields: { kind: armor, rarity: very-rare, acBonus: 3 }
