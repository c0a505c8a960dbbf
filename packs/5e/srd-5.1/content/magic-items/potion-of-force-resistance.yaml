id: magic-items.potion-of-force-resistance
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: uncommon, duration: 60, weight: 0.5 }
effects:
  - { target: damage.resistances, op: grant, value: { tag: damage.force }, scope: applied }
actions:
  - use: drink-potion
