id: magic-items.potion-of-mind-reading
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: rare, weight: 0.5 }
actions:
  - id: drink
    tags: [consumable]
    available: self.quantity > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.detect-thoughts', dc: 13, consume: true }
        participants: { target: participants.target }
