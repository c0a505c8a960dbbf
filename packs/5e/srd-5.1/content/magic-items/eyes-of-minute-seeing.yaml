id: magic-items.eyes-of-minute-seeing
type: magicItem
tags: [magic]
fields: { rarity: uncommon }
effects:
  - { target: items.closeUp, op: add, value: 1, when: self.equipped }
