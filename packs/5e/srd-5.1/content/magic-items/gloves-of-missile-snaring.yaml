id: magic-items.gloves-of-missile-snaring
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
effects:
  - { target: items.snareMissile, op: add, value: 1, when: self.equipped && self.attuned }
