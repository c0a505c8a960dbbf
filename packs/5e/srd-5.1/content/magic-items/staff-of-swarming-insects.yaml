id: magic-items.staff-of-swarming-insects
type: template
appliesTo: { type: weapon, where: item.id == @weapons.quarterstaff }
tags:
  [magic, attunement.bard, attunement.cleric, attunement.druid, attunement.sorcerer,
  attunement.warlock, attunement.wizard]
fields:
  kind: staff
  rarity: very-rare
  requiresAttunement: true
  maxCharges: 10
  recharge: 1d6 + 4
  whenSpent: may-break
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: giant-insect
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges >= 4
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.giant-insect', charges: 4 }
        participants: { target: participants.target }
  - id: insect-plague
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges >= 5
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.insect-plague', charges: 5 }
        participants: { target: participants.target }
  - id: cloud
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - { id: spent, kind: action, use: last-charge, params: { charges: 1 } }
