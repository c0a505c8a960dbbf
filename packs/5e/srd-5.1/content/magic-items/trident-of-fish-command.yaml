id: magic-items.trident-of-fish-command
type: template
appliesTo: { type: weapon, where: item.id == @weapons.trident }
tags: [magic]
fields: { kind: weapon, rarity: uncommon, requiresAttunement: true, maxCharges: 3, recharge: 1d3 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: dominate-beast
    tags: [consumable]
    available: self.attuned && self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.dominate-beast', dc: 15, charges: 1 }
        participants: { target: participants.target }
