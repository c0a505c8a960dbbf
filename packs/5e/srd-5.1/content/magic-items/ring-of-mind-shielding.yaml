id: magic-items.ring-of-mind-shielding
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: uncommon, requiresAttunement: true }
