id: gear.healers-kit
type: gear
fields:
  weight: 3
  cost: 5
state:
  charges: { type: integer, min: 0, max: 10, default: 10 }
actions:
  - id: stabilize
    tags: [consumable]
    available: self.charges > 0
    participants: { target: { max: 1, fields: target } }
    steps:
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - id: steady
        kind: changes
        to: target
        changes:
          - { type: set, field: deathSaves.successes, value: 0 }
          - { type: set, field: deathSaves.failures, value: 0 }
