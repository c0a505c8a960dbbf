id: magic-items.elven-chain
type: template
appliesTo: { type: armor, where: item.id == @armor.chain-shirt }
tags: [magic, needs-no-training]
fields: { kind: armor, rarity: rare, acBonus: 1 }
