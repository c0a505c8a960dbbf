id: magic-items.potion-of-animal-friendship
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: uncommon, duration: 60, weight: 0.5 }
actions:
  - id: animal-friendship
    scope: applied
    tags: [consumable]
    participants: { target: { fields: target } }
    steps:
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.animal-friendship', dc: 13 }
        participants: { target: participants.target }
  - use: drink-potion
