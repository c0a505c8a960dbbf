id: magic-items.ring-of-swimming
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: uncommon }
effects:
  - { target: combat.swimSpeed, op: atLeast, value: 40, when: self.equipped }
