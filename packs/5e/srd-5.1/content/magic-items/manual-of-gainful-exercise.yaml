id: magic-items.manual-of-gainful-exercise
type: magicItem
tags: [magic]
fields: { rarity: very-rare }
state:
  read: { type: boolean, default: false }
effects:
  - { target: abilities.str.base, op: add, value: 2, when: self.read }
  - { target: abilities.str.max, op: add, value: 2, when: self.read }
actions:
  - use: study-book
