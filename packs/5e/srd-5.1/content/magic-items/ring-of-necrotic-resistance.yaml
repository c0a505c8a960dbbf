id: magic-items.ring-of-necrotic-resistance
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: rare, requiresAttunement: true }
effects:
  - target: damage.resistances
    op: grant
    value: { tag: damage.necrotic }
    when: self.equipped && self.attuned
