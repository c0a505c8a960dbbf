id: magic-items.ring-of-three-wishes
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: legendary, maxCharges: 3 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: wish
    tags: [consumable]
    available: self.equipped && self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.wish', charges: 1 }
        participants: { target: participants.target }
