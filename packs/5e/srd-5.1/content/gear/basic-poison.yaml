id: gear.basic-poison
type: gear
fields:
  cost: 100
effects:
  - target: { steps: [rest.short] }
    op: changes
    scope: applied
    value: { changes: [{ type: removeEffect, applied: { where: item.id == @gear.basic-poison } }] }
actions:
  - id: coat
    tags: [consumable]
    available: self.quantity > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { consume: true } }
      - { id: apply, kind: action, use: apply-item }
