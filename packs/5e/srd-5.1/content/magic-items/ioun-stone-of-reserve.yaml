id: magic-items.ioun-stone-of-reserve
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true, spellLevels: 3 }
computed:
  stored:
    type: integer
    formula: >-
      sumCopies(copy.state.slot, copy.type == 'storedSpell' && copy.state.storedIn == self.id)
actions:
  - use: store-spell
