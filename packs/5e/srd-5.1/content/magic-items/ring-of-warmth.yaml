id: magic-items.ring-of-warmth
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: uncommon, requiresAttunement: true }
effects:
  - target: damage.resistances
    op: grant
    value: { tag: damage.cold }
    when: self.equipped && self.attuned
