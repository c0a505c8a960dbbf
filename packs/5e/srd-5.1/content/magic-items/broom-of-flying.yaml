id: magic-items.broom-of-flying
type: magicItem
tags: [magic]
fields: { rarity: uncommon, weight: 3 }
effects:
  - { target: combat.flySpeed, op: atLeast, value: 50, when: self.equipped }
