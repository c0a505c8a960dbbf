id: magic-items.helm-of-telepathy
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
actions:
  - id: detect-thoughts
    tags: [consumable]
    available: self.equipped && self.attuned
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.detect-thoughts', dc: 13 }
        participants: { target: participants.target }
  - id: suggestion
    tags: [consumable]
    available: self.equipped && self.attuned && !('suggestion' in self.usedToday)
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.suggestion', dc: 13, daily: "'suggestion'" }
        participants: { target: participants.target }
