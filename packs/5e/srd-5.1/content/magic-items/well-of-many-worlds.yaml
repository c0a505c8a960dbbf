id: magic-items.well-of-many-worlds
type: magicItem
tags: [magic]
fields: { rarity: legendary, maxCharges: 1, recharge: 1 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: open
    tags: [consumable]
    available: self.charges > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - { id: hours, kind: roll, parts: [{ dice: 1d8 }] }
