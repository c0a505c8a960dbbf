id: magic-items.helm-of-comprehending-languages
type: magicItem
tags: [magic]
fields: { rarity: uncommon }
actions:
  - id: comprehend-languages
    tags: [consumable]
    available: self.equipped
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.comprehend-languages', onMe: true }
