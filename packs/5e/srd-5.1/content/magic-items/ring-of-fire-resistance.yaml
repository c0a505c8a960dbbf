id: magic-items.ring-of-fire-resistance
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: rare, requiresAttunement: true }
effects:
  - target: damage.resistances
    op: grant
    value: { tag: damage.fire }
    when: self.equipped && self.attuned
