id: magic-items.staff-of-charming
type: template
appliesTo: { type: weapon, where: item.id == @weapons.quarterstaff }
tags:
  [magic, attunement.bard, attunement.cleric, attunement.druid, attunement.sorcerer,
  attunement.warlock, attunement.wizard]
fields:
  kind: staff
  rarity: rare
  requiresAttunement: true
  maxCharges: 10
  recharge: 1d8 + 2
  whenSpent: changes
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effects:
  - target: { steps: [last-charge], from: self }
    op: changes
    when: steps.fate.total == 1
    value:
      changes:
        - { type: removeTemplate, entry: self, template: '@magic-items.staff-of-charming' }
        - { type: setState, entry: self, key: attuned, value: false }
actions:
  - id: cast
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spell
        kind: choice
        options:
          - id: charm-person
            when: self.charges >= 1
            flags: { spell: '@spells.charm-person', charges: 1 }
          - id: command
            when: self.charges >= 1
            flags: { spell: '@spells.command', charges: 1 }
          - id: comprehend-languages
            when: self.charges >= 1
            flags: { spell: '@spells.comprehend-languages', charges: 1 }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: flags.spell, charges: flags.charges }
        participants: { target: participants.target }
  - id: resist
    tags: [consumable]
    available: self.equipped && self.attuned && !('resist' in self.usedToday)
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { daily: "'resist'" } }
  - id: reflect
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - { id: spent, kind: action, use: last-charge, params: { charges: 1 } }
