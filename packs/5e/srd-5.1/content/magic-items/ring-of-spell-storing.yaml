id: magic-items.ring-of-spell-storing
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: rare, requiresAttunement: true, spellLevels: 5 }
computed:
  stored:
    type: integer
    formula: >-
      sumCopies(copy.state.slot, copy.type == 'storedSpell' && copy.state.storedIn == self.id)
actions:
  - use: store-spell
