id: magic-items.manual-of-quickness-of-action
type: magicItem
tags: [magic]
fields: { rarity: very-rare }
state:
  read: { type: boolean, default: false }
effects:
  - { target: abilities.dex.base, op: add, value: 2, when: self.read }
  - { target: abilities.dex.max, op: add, value: 2, when: self.read }
actions:
  - use: study-book
