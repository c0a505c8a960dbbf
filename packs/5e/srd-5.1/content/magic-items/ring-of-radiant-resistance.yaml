id: magic-items.ring-of-radiant-resistance
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: rare, requiresAttunement: true }
effects:
  - target: damage.resistances
    op: grant
    value: { tag: damage.radiant }
    when: self.equipped && self.attuned
