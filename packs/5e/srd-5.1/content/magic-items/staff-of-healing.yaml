id: magic-items.staff-of-healing
type: template
appliesTo: { type: weapon, where: item.id == @weapons.quarterstaff }
tags: [magic, attunement.bard, attunement.cleric, attunement.druid]
fields:
  kind: staff
  rarity: rare
  requiresAttunement: true
  maxCharges: 10
  recharge: 1d6 + 4
  whenSpent: may-break
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: cure-wounds
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    params: { charges: { type: integer, default: 1, min: 1, max: 'min(4, self.charges)' } }
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.cure-wounds', slot: params.charges, charges: params.charges }
        participants: { target: participants.target }
  - id: lesser-restoration
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges >= 2
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.lesser-restoration', charges: 2 }
        participants: { target: participants.target }
  - id: mass-cure-wounds
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges >= 5
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.mass-cure-wounds', charges: 5 }
        participants: { target: participants.target }
