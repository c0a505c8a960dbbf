id: magic-items.weapon-plus-three
type: template
appliesTo: { type: weapon }
tags: [magic]
fields: { kind: weapon, rarity: very-rare, attackBonus: 3, damageBonus: 3 }
