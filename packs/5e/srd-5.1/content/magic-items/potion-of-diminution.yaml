id: magic-items.potion-of-diminution
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: rare, duration: 240, weight: 0.5, hours: 1d4 }
effects:
  - target: { rolls: [check.str, save.str] }
    op: rollModifier
    value: { kind: disadvantage }
    scope: applied
  - target: { rolls: [damage.weapon] }
    op: add
    value: -1d4
    stackKey: reduce
    tags:
      - { formula: flags.damageTags }
    scope: applied
  - { target: { rolls: [damage.weapon] }, op: atLeast, value: 1, scope: applied }
actions:
  - use: drink-potion
