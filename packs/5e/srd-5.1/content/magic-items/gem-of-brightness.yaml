id: magic-items.gem-of-brightness
type: magicItem
tags: [magic]
fields: { rarity: uncommon, maxCharges: 50 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: beam
    tags: [consumable]
    available: self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params: { save: "'con'", dc: 15, condition: '@conditions.blinded', charges: 1 }
        participants: { target: participants.target }
  - id: flare
    tags: [consumable]
    available: self.charges >= 5
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params: { save: "'con'", dc: 15, condition: '@conditions.blinded', charges: 5 }
        participants: { target: participants.target }
