id: magic-items.carpet-of-flying-6x9
type: magicItem
tags: [magic]
fields: { rarity: very-rare }
effects:
  - { target: combat.flySpeed, op: atLeast, value: 30, when: self.equipped }
