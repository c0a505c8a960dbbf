id: magic-items.weapon-plus-two
type: template
appliesTo: { type: weapon }
tags: [magic]
fields: { kind: weapon, rarity: rare, attackBonus: 2, damageBonus: 2 }
