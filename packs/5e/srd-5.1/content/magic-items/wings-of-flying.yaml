id: magic-items.wings-of-flying
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true, maxCharges: 1, recharge: 1, duration: 60 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effects:
  - { target: combat.flySpeed, op: atLeast, value: 60, scope: applied }
actions:
  - id: spread
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - { id: apply, kind: action, use: apply-item }
      - { id: hours, kind: roll, parts: [{ dice: 1d12 }] }
