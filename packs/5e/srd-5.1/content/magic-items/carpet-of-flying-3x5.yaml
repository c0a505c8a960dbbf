id: magic-items.carpet-of-flying-3x5
type: magicItem
tags: [magic]
fields: { rarity: very-rare }
effects:
  - { target: combat.flySpeed, op: atLeast, value: 80, when: self.equipped }
