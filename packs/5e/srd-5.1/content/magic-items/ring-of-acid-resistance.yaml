id: magic-items.ring-of-acid-resistance
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: rare, requiresAttunement: true }
effects:
  - target: damage.resistances
    op: grant
    value: { tag: damage.acid }
    when: self.equipped && self.attuned
