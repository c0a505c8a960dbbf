id: magic-items.potion-of-growth
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: uncommon, duration: 240, weight: 0.5, hours: 1d4 }
effects:
  - target: { rolls: [check.str, save.str] }
    op: rollModifier
    value: { kind: advantage }
    scope: applied
  - target: { rolls: [damage.weapon] }
    op: add
    value: 1d4
    stackKey: enlarge
    tags:
      - { formula: flags.damageTags }
    scope: applied
actions:
  - use: drink-potion
