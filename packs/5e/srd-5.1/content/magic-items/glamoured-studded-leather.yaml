id: magic-items.glamoured-studded-leather
type: template
appliesTo: { type: armor, where: item.id == @armor.studded-leather }
tags: [magic]
fields: { kind: armor, rarity: rare, acBonus: 1 }
