id: magic-items.ring-of-lightning-resistance
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: rare, requiresAttunement: true }
effects:
  - target: damage.resistances
    op: grant
    value: { tag: damage.lightning }
    when: self.equipped && self.attuned
