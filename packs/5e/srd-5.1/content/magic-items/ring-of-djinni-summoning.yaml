id: magic-items.ring-of-djinni-summoning
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: legendary, requiresAttunement: true, maxCharges: 1, recharge: 1 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: summon
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - { id: drop, kind: action, use: end-concentration }
      - id: concentrate
        kind: changes
        changes:
          - { type: set, field: concentration.active, value: true }
