id: magic-items.animated-shield
type: template
appliesTo: { type: armor, where: item.category == 'shield' }
tags: [magic]
fields: { kind: armor, rarity: very-rare, requiresAttunement: true }
