id: magic-items.ring-of-jumping
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: uncommon, requiresAttunement: true }
actions:
  - id: jump
    tags: [consumable]
    available: self.equipped && self.attuned
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: cast, kind: action, use: item-spell, params: { spell: '@spells.jump', onMe: true } }
