id: magic-items.robe-of-scintillating-colors
type: magicItem
tags: [magic]
fields: { rarity: very-rare, requiresAttunement: true, maxCharges: 3, recharge: 1d3, duration: 1 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effects:
  - { target: combat.attackersDisadvantage, op: set, value: true, scope: applied }
actions:
  - id: dazzle
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params: { save: "'wis'", dc: 15, condition: '@conditions.stunned', charges: 1 }
        participants: { target: participants.target }
      - { id: apply, kind: action, use: apply-item }
