id: magic-items.handy-haversack
type: magicItem
tags: [magic]
fields: { rarity: rare, weight: 5 }
effects:
  - { target: carrying.stowCapacity, op: add, value: 120 * self.quantity }
