id: magic-items.robe-of-useful-items
type: magicItem
tags: [magic]
fields: { rarity: uncommon, maxCharges: 28 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: pull
    tags: [consumable]
    available: self.equipped && self.charges > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
