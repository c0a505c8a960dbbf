id: magic-items.boots-of-the-winterlands
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
effects:
  - target: damage.resistances
    op: grant
    value: { tag: damage.cold }
    when: self.equipped && self.attuned
