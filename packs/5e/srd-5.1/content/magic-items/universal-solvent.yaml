id: magic-items.universal-solvent
type: magicItem
tags: [magic]
fields: { rarity: legendary }
actions:
  - id: pour
    tags: [consumable]
    available: self.quantity > 0
    steps:
      - { id: pay, kind: action, use: use-charges, params: { consume: true } }
