id: magic-items.potion-of-heroism
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: rare, duration: 60, weight: 0.5, tempHp: 10 }
grants:
  - { item: spells.bless, scope: applied }
actions:
  - use: drink-potion
