id: magic-items.rod-of-rulership
type: magicItem
tags: [magic]
fields: { kind: rod, rarity: rare, requiresAttunement: true, maxCharges: 1, recharge: 1 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: rule
    tags: [consumable]
    available: self.attuned && self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params: { save: "'wis'", dc: 15, condition: '@conditions.charmed', charges: 1 }
        participants: { target: participants.target }
