id: magic-items.weapon-plus-one
type: template
appliesTo: { type: weapon }
tags: [magic]
fields: { kind: weapon, rarity: uncommon, attackBonus: 1, damageBonus: 1 }
