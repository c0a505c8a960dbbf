id: magic-items.mace-of-terror
type: template
appliesTo: { type: weapon, where: item.id == @weapons.mace }
tags: [magic]
fields: { kind: weapon, rarity: rare, requiresAttunement: true, maxCharges: 3, recharge: 1d3 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: terror
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params: { save: "'wis'", dc: 15, condition: '@conditions.frightened', charges: 1 }
        participants: { target: participants.target }
