id: magic-items.potion-of-lightning-resistance
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: uncommon, duration: 60, weight: 0.5 }
effects:
  - { target: damage.resistances, op: grant, value: { tag: damage.lightning }, scope: applied }
actions:
  - use: drink-potion
