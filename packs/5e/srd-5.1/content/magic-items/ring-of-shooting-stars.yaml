id: magic-items.ring-of-shooting-stars
type: magicItem
tags: [magic]
fields:
  kind: ring
  rarity: very-rare
  requiresAttunement: true
  maxCharges: 6
  recharge: 1d6
  duration: 1
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: cast
    tags: [consumable]
    available: self.equipped && self.attuned
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spell
        kind: choice
        options:
          - { id: dancing-lights, flags: { spell: '@spells.dancing-lights' } }
          - { id: light, flags: { spell: '@spells.light' } }
          - id: faerie-fire
            when: self.charges >= 1
            flags: { spell: '@spells.faerie-fire', charges: 1 }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: flags.spell, charges: 'has(flags.charges) ? flags.charges : 0' }
        participants: { target: participants.target }
  - id: ball-lightning
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges >= 2
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 2 } }
      - { id: drop, kind: action, use: end-concentration }
      - id: concentrate
        kind: changes
        changes:
          - { type: set, field: concentration.active, value: true }
      - { id: apply, kind: action, use: apply-item }
  - id: discharge
    scope: applied
    tags: [consumable]
    params: { spheres: { type: integer, default: 1, min: 1, max: 4 } }
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params:
          dice: '[4d12, 5d4, 2d6, 2d4][params.spheres - 1]'
          damageType: "'lightning'"
          save: "'dex'"
          dc: 15
        participants: { target: participants.target }
  - id: shooting-star
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params: { dice: 5d4, damageType: "'fire'", save: "'dex'", dc: 15, half: true, charges: 1 }
        participants: { target: participants.target }
