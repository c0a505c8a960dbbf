id: magic-items.elemental-gem-red-corundum
type: magicItem
tags: [magic]
fields: { rarity: uncommon }
actions:
  - id: summon
    tags: [consumable]
    available: self.quantity > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.conjure-elemental', consume: true }
        participants: { target: participants.target }
