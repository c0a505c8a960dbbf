id: magic-items.boots-of-elvenkind
type: magicItem
tags: [magic]
fields: { rarity: uncommon }
effects:
  - { target: items.moveSilently, op: add, value: 1, when: self.equipped }
