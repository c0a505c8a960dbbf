id: magic-items.potion-of-speed
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: very-rare, duration: 1, weight: 0.5 }
grants:
  - { item: spells.haste, scope: applied }
actions:
  - use: drink-potion
