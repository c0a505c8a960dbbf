id: magic-items.rope-of-entanglement
type: magicItem
tags: [magic]
fields: { rarity: rare, weight: 3 }
actions:
  - id: entangle
    tags: [consumable]
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params: { save: "'dex'", dc: 15, condition: '@conditions.restrained' }
        participants: { target: participants.target }
