id: magic-items.tome-of-leadership-and-influence
type: magicItem
tags: [magic]
fields: { rarity: very-rare }
state:
  read: { type: boolean, default: false }
effects:
  - { target: abilities.cha.base, op: add, value: 2, when: self.read }
  - { target: abilities.cha.max, op: add, value: 2, when: self.read }
actions:
  - use: study-book
