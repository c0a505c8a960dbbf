id: magic-items.ammunition-plus-two
type: template
appliesTo: { type: gear, where: "'ammunition' in item.tags" }
tags: [magic]
fields: { kind: ammunition, rarity: rare, attackBonus: 2, damageBonus: 2 }
