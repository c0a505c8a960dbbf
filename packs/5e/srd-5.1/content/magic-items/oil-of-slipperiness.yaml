id: magic-items.oil-of-slipperiness
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: uncommon, duration: 480, weight: 0.5 }
grants:
  - { item: spells.freedom-of-movement, scope: applied }
actions:
  - id: apply
    tags: [consumable]
    available: self.quantity > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { consume: true } }
      - { id: apply, kind: action, use: apply-item }
  - id: pour
    tags: [consumable]
    available: self.quantity > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.grease', consume: true }
        participants: { target: participants.target }
