id: magic-items.ring-of-telekinesis
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: very-rare, requiresAttunement: true }
actions:
  - id: telekinesis
    tags: [consumable]
    available: self.equipped && self.attuned
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.telekinesis' }
        participants: { target: participants.target }
