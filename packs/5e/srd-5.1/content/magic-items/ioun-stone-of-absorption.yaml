id: magic-items.ioun-stone-of-absorption
type: magicItem
tags: [magic]
fields: { rarity: very-rare, requiresAttunement: true, maxCharges: 20 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: absorb
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    params: { level: { type: integer, min: 1, max: 'min(4, self.charges)', default: 1 } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: params.level } }
