id: magic-items.potion-of-poison-resistance
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: uncommon, duration: 60, weight: 0.5 }
effects:
  - { target: damage.resistances, op: grant, value: { tag: damage.poison }, scope: applied }
actions:
  - use: drink-potion
