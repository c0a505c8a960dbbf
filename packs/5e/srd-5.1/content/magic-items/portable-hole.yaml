id: magic-items.portable-hole
type: magicItem
tags: [magic]
fields: { rarity: rare }
effects:
  - { target: carrying.bottomless, op: set, value: true, when: self.quantity > 0 }
