id: magic-items.carpet-of-flying-4x6
type: magicItem
tags: [magic]
fields: { rarity: very-rare }
effects:
  - { target: combat.flySpeed, op: atLeast, value: 60, when: self.equipped }
