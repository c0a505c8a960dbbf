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
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: needless
        kind: outcome
        when: countList(participants.target, x.life.state != 'dying') > 0
        result: "'not-dying'"
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - { id: steady, kind: action, use: stabilize-target, participants: { target: participants.target } }
