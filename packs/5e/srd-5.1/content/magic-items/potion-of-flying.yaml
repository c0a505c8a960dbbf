id: magic-items.potion-of-flying
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: very-rare, duration: 60, weight: 0.5 }
effects:
  - { target: combat.flySpeed, op: atLeast, value: combat.speed, scope: applied }
  - { target: combat.hover, op: set, value: true, scope: applied }
actions:
  - use: drink-potion
