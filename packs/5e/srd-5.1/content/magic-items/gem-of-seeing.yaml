id: magic-items.gem-of-seeing
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true, maxCharges: 3, recharge: 1d3, duration: 10 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effects:
  - { target: senses.truesight, op: atLeast, value: 120, scope: applied }
actions:
  - id: peer
    tags: [consumable]
    available: self.attuned && self.charges > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - { id: apply, kind: action, use: apply-item }
