id: magic-items.manual-of-bodily-health
type: magicItem
tags: [magic]
fields: { rarity: very-rare }
state:
  read: { type: boolean, default: false }
effects:
  - { target: abilities.con.base, op: add, value: 2, when: self.read }
  - { target: abilities.con.max, op: add, value: 2, when: self.read }
actions:
  - use: study-book
