id: magic-items.stone-of-controlling-earth-elementals
type: magicItem
tags: [magic]
fields: { rarity: rare, maxCharges: 1, recharge: 1, weight: 5 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: summon
    tags: [consumable]
    available: self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.conjure-elemental', charges: 1 }
        participants: { target: participants.target }
