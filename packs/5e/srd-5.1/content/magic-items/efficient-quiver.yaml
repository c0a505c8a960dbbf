id: magic-items.efficient-quiver
type: magicItem
tags: [magic]
fields: { rarity: uncommon, weight: 2 }
effects:
  - { target: carrying.quivers, op: add, value: self.quantity }
