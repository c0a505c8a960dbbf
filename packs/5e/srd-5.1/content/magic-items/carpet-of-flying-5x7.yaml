id: magic-items.carpet-of-flying-5x7
type: magicItem
tags: [magic]
fields: { rarity: very-rare }
effects:
  - { target: combat.flySpeed, op: atLeast, value: 40, when: self.equipped }
