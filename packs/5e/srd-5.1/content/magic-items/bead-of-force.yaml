id: magic-items.bead-of-force
type: magicItem
tags: [magic]
fields: { rarity: rare, weight: 0.0625 }
actions:
  - id: throw
    tags: [consumable]
    available: self.quantity > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params: { dice: 5d4, damageType: "'force'", save: "'dex'", dc: 15, consume: true }
        participants: { target: participants.target }
