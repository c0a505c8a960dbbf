id: magic-items.ring-of-poison-resistance
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: rare, requiresAttunement: true }
effects:
  - target: damage.resistances
    op: grant
    value: { tag: damage.poison }
    when: self.equipped && self.attuned
