id: magic-items.dancing-sword
type: template
appliesTo: { type: weapon, where: "'sword' in item.tags" }
tags: [magic]
fields: { kind: weapon, rarity: very-rare, requiresAttunement: true }
