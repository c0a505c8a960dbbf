id: magic-items.potion-of-cloud-giant-strength
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: very-rare, duration: 60, weight: 0.5 }
effects:
  - { target: abilities.str.score, op: atLeast, value: 27, scope: applied }
actions:
  - use: drink-potion
