id: gear.antitoxin
type: gear
fields:
  cost: 50
effects:
  - target: items.poisonSave
    op: add
    value: 1
    when: "!(creature.type in ['undead', 'construct'])"
    scope: applied
  - target: { steps: [rest.short] }
    op: changes
    scope: applied
    value: { changes: [{ type: removeEffect, applied: { where: item.id == @gear.antitoxin } }] }
actions:
  - id: drink
    tags: [consumable]
    available: self.quantity > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { consume: true } }
      - { id: apply, kind: action, use: apply-item }
