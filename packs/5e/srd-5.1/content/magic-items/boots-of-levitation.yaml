id: magic-items.boots-of-levitation
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true }
actions:
  - id: levitate
    tags: [consumable]
    available: self.equipped && self.attuned
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.levitate', onMe: true }
