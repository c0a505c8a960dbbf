id: magic-items.wand-of-paralysis
type: magicItem
tags: [magic, attunement.spellcaster]
fields:
  kind: wand
  rarity: rare
  requiresAttunement: true
  maxCharges: 7
  recharge: 1d6 + 1
  whenSpent: may-break
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: ray
    tags: [consumable]
    available: self.attuned && self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params: { save: "'con'", dc: 15, condition: '@conditions.paralyzed', charges: 1 }
        participants: { target: participants.target }
