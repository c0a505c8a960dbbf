id: magic-items.mithral-armor
type: template
appliesTo: { type: armor, where: "item.category in ['medium', 'heavy'] && item.id != @armor.hide" }
tags: [magic]
fields: { kind: armor, rarity: uncommon, strength: null, stealthDisadvantage: false }
