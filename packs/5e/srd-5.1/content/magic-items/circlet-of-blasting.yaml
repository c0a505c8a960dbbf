id: magic-items.circlet-of-blasting
type: magicItem
tags: [magic]
fields: { rarity: uncommon, maxCharges: 1, recharge: 1 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: scorching-ray
    tags: [consumable]
    available: self.equipped && self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.scorching-ray', attack: 5, charges: 1 }
        participants: { target: participants.target }
