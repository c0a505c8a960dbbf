id: magic-items.eyes-of-charming
type: magicItem
tags: [magic]
fields: { rarity: uncommon, requiresAttunement: true, maxCharges: 3, recharge: 3 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: charm-person
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.charm-person', dc: 13, charges: 1 }
        participants: { target: participants.target }
