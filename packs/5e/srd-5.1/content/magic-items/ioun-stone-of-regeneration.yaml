id: magic-items.ioun-stone-of-regeneration
type: magicItem
tags: [magic]
fields: { rarity: legendary, requiresAttunement: true }
actions:
  - id: regenerate
    tags: [consumable]
    available: self.equipped && self.attuned && hp.current > 0 && hp.current < hp.max
    params: { periods: { type: integer, default: 1, min: 1, max: 24 } }
    steps:
      - { id: mend, kind: action, use: heal, params: { amount: 15 * params.periods } }
