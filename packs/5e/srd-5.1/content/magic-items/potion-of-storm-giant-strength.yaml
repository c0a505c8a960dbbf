id: magic-items.potion-of-storm-giant-strength
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: legendary, duration: 60, weight: 0.5 }
effects:
  - { target: abilities.str.score, op: atLeast, value: 29, scope: applied }
actions:
  - use: drink-potion
