id: magic-items.horn-of-valhalla-brass
type: magicItem
tags: [magic]
fields: { rarity: rare, maxCharges: 1, rechargeDays: 7 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
  daysLeft: { type: integer, min: 0, default: 0 }
actions:
  - id: blow
    tags: [consumable]
    available: self.charges > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - { id: berserkers, kind: roll, parts: [{ dice: 3d4 + 3 }] }
