id: magic-items.hat-of-disguise
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true }
actions:
  - id: disguise-self
    tags: [consumable]
    available: self.equipped && self.attuned
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.disguise-self', onMe: true }
