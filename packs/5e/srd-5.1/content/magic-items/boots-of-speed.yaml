id: magic-items.boots-of-speed
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true, maxCharges: 10, duration: 1 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effects:
  - { target: combat.speed, op: multiply, value: 2, stackKey: source, scope: applied }
  - target: { steps: [rest.long] }
    op: changes
    when: self.charges < item.maxCharges
    value: { changes: [{ type: setState, entry: self, key: charges, value: item.maxCharges }] }
actions:
  - id: run
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - { id: apply, kind: action, use: apply-item }
