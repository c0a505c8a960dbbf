id: magic-items.crystal-ball-of-true-seeing
type: magicItem
tags: [magic]
fields: { rarity: legendary, requiresAttunement: true }
actions:
  - id: scrying
    tags: [consumable]
    available: self.attuned
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.scrying', dc: 17 }
        participants: { target: participants.target }
