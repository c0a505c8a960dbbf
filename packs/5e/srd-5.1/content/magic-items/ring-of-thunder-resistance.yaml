id: magic-items.ring-of-thunder-resistance
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: rare, requiresAttunement: true }
effects:
  - target: damage.resistances
    op: grant
    value: { tag: damage.thunder }
    when: self.equipped && self.attuned
