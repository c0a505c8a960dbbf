id: magic-items.ammunition-plus-three
type: template
appliesTo: { type: gear, where: "'ammunition' in item.tags" }
tags: [magic]
fields: { kind: ammunition, rarity: very-rare, attackBonus: 3, damageBonus: 3 }
