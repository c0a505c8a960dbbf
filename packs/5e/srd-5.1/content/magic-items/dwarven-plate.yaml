id: magic-items.dwarven-plate
type: template
appliesTo: { type: armor, where: item.id == @armor.plate }
tags: [magic]
fields: { kind: armor, rarity: very-rare, acBonus: 2 }
