id: magic-items.wand-of-enemy-detection
type: magicItem
tags: [magic]
fields:
  kind: wand
  rarity: rare
  requiresAttunement: true
  maxCharges: 7
  recharge: 1d6 + 1
  whenSpent: may-break
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: detect
    tags: [consumable]
    available: self.attuned && self.charges > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - { id: spent, kind: action, use: last-charge, params: { charges: 1 } }
