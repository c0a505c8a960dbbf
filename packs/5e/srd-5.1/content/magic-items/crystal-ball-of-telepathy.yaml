id: magic-items.crystal-ball-of-telepathy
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
  - id: suggestion
    tags: [consumable]
    available: self.attuned && !('suggestion' in self.usedToday)
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.suggestion', dc: 17, concentrate: false, daily: "'suggestion'" }
        participants: { target: participants.target }
