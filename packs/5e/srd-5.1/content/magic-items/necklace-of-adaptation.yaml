id: magic-items.necklace-of-adaptation
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
effects:
  - { target: items.gasSave, op: add, value: 1, when: self.equipped && self.attuned }
