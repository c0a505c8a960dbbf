id: magic-items.horseshoes-of-speed
type: magicItem
tags: [magic]
fields: { rarity: rare }
effects:
  - { target: combat.speed, op: add, value: 30, stackKey: source, when: self.equipped }
