id: magic-items.tome-of-clear-thought
type: magicItem
tags: [magic]
fields: { rarity: very-rare }
state:
  read: { type: boolean, default: false }
effects:
  - { target: abilities.int.base, op: add, value: 2, when: self.read }
  - { target: abilities.int.max, op: add, value: 2, when: self.read }
actions:
  - use: study-book
