id: magic-items.potion-of-frost-giant-strength
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: rare, duration: 60, weight: 0.5 }
effects:
  - { target: abilities.str.score, op: atLeast, value: 23, scope: applied }
actions:
  - use: drink-potion
