id: magic-items.helm-of-comprehending-languages
type: magicItem
tags: [magic]
fields: { rarity: uncommon }
actions:
  - id: comprehend-languages
    tags: [consumable]
    available: self.equipped
    steps:
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.comprehend-languages', onMe: true }
