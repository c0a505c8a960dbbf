id: magic-items.potion-of-gaseous-form
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: rare, duration: 60, weight: 0.5 }
grants:
  - { item: spells.gaseous-form, scope: applied }
actions:
  - use: drink-potion
