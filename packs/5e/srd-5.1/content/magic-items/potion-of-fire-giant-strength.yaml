id: magic-items.potion-of-fire-giant-strength
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: rare, duration: 60, weight: 0.5 }
effects:
  - { target: abilities.str.score, op: atLeast, value: 25, scope: applied }
actions:
  - use: drink-potion
