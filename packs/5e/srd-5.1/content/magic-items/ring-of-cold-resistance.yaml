id: magic-items.ring-of-cold-resistance
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: rare, requiresAttunement: true }
effects:
  - target: damage.resistances
    op: grant
    value: { tag: damage.cold }
    when: self.equipped && self.attuned
