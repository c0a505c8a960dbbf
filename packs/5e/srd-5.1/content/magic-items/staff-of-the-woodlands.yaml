id: magic-items.staff-of-the-woodlands
type: template
appliesTo: { type: weapon, where: item.id == @weapons.quarterstaff }
tags: [magic, attunement.druid]
fields:
  kind: staff
  rarity: rare
  requiresAttunement: true
  attackBonus: 2
  damageBonus: 2
  maxCharges: 10
  recharge: 1d6 + 4
  whenSpent: changes
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effects:
  - target: { fields: { where: "'spell-attack' in item.tags" } }
    op: add
    value: 2
    stackKey: source
    when: self.equipped && self.attuned
  - target: { steps: [last-charge], from: self }
    op: changes
    when: steps.fate.total == 1
    value:
      changes:
        - { type: removeTemplate, entry: self, template: '@magic-items.staff-of-the-woodlands' }
        - { type: setState, entry: self, key: attuned, value: false }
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
          - { id: pass-without-trace, flags: { spell: '@spells.pass-without-trace' } }
          - id: animal-friendship
            when: self.charges >= 1
            flags: { spell: '@spells.animal-friendship', charges: 1 }
          - id: speak-with-animals
            when: self.charges >= 1
            flags: { spell: '@spells.speak-with-animals', charges: 1 }
          - id: barkskin
            when: self.charges >= 2
            flags: { spell: '@spells.barkskin', charges: 2 }
          - id: locate-animals-or-plants
            when: self.charges >= 2
            flags: { spell: '@spells.locate-animals-or-plants', charges: 2 }
          - id: speak-with-plants
            when: self.charges >= 3
            flags: { spell: '@spells.speak-with-plants', charges: 3 }
          - { id: awaken, when: self.charges >= 5, flags: { spell: '@spells.awaken', charges: 5 } }
          - id: wall-of-thorns
            when: self.charges >= 6
            flags: { spell: '@spells.wall-of-thorns', charges: 6 }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: flags.spell, charges: 'has(flags.charges) ? flags.charges : 0' }
        participants: { target: participants.target }
  - id: tree
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - { id: spent, kind: action, use: last-charge, params: { charges: 1 } }
