id: magic-items.pipes-of-the-sewers
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true, maxCharges: 3, recharge: 1d3 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: call
    tags: [consumable]
    available: self.attuned && self.charges > 0
    params: { charges: { type: integer, default: 1, min: 1, max: 'min(3, self.charges)' } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: params.charges } }
