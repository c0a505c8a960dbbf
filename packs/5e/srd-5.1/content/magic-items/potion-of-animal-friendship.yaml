id: magic-items.potion-of-animal-friendship
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: uncommon, duration: 60, weight: 0.5 }
actions:
  - id: animal-friendship
    scope: applied
    tags: [consumable]
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.animal-friendship', dc: 13 }
        participants: { target: participants.target }
  - use: drink-potion
