id: magic-items.tome-of-understanding
type: magicItem
tags: [magic]
fields: { rarity: very-rare }
state:
  read: { type: boolean, default: false }
effects:
  - { target: abilities.wis.base, op: add, value: 2, when: self.read }
  - { target: abilities.wis.max, op: add, value: 2, when: self.read }
actions:
  - use: study-book
