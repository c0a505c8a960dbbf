id: magic-items.philter-of-love
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: uncommon, duration: 60, weight: 0.5 }
grants:
  - { item: conditions.charmed, scope: applied }
actions:
  - use: drink-potion
