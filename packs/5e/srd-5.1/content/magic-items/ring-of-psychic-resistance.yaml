id: magic-items.ring-of-psychic-resistance
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: rare, requiresAttunement: true }
effects:
  - target: damage.resistances
    op: grant
    value: { tag: damage.psychic }
    when: self.equipped && self.attuned
