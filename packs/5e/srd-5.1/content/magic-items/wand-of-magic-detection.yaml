id: magic-items.wand-of-magic-detection
type: magicItem
tags: [magic]
fields: { kind: wand, rarity: uncommon, maxCharges: 3, recharge: 1d3 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: detect-magic
    tags: [consumable]
    available: self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.detect-magic', charges: 1 }
        participants: { target: participants.target }
