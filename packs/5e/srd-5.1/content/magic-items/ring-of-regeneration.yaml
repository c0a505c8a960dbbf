id: magic-items.ring-of-regeneration
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: very-rare, requiresAttunement: true }
actions:
  - id: regenerate
    tags: [consumable]
    available: self.equipped && self.attuned && hp.current > 0 && hp.current < hp.max
    params: { periods: { type: integer, default: 1, min: 1, max: 144 } }
    steps:
      - { id: healing, kind: roll, parts: [{ dice: (params.periods)d6 }] }
      - { id: mend, kind: action, use: heal, params: { amount: 'max(0, steps.healing.total)' } }
