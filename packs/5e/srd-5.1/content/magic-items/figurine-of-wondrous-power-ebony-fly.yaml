id: magic-items.figurine-of-wondrous-power-ebony-fly
type: magicItem
tags: [magic]
fields: { rarity: rare, maxCharges: 1, rechargeDays: 2 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
  daysLeft: { type: integer, min: 0, default: 0 }
actions:
  - id: animate
    tags: [consumable]
    available: self.charges > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
