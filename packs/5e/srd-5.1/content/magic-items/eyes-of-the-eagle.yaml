id: magic-items.eyes-of-the-eagle
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
effects:
  - { target: items.bySight, op: add, value: 1, when: self.equipped && self.attuned }
