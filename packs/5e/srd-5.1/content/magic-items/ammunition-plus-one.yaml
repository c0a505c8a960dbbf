id: magic-items.ammunition-plus-one
type: template
appliesTo: { type: gear, where: "'ammunition' in item.tags" }
tags: [magic]
fields: { kind: ammunition, rarity: uncommon, attackBonus: 1, damageBonus: 1 }
