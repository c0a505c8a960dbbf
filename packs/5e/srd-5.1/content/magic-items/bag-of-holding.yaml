id: magic-items.bag-of-holding
type: magicItem
tags: [magic]
fields: { rarity: uncommon, weight: 15 }
effects:
  - { target: carrying.stowCapacity, op: add, value: 500 * self.quantity }
