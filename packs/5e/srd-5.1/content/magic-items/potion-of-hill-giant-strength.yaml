id: magic-items.potion-of-hill-giant-strength
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: uncommon, duration: 60, weight: 0.5 }
effects:
  - { target: abilities.str.score, op: atLeast, value: 21, scope: applied }
actions:
  - use: drink-potion
