id: magic-items.immovable-rod
type: magicItem
tags: [magic]
fields: { kind: rod, rarity: uncommon }
