id: magic-items.staff-of-frost
type: template
appliesTo: { type: weapon, where: item.id == @weapons.quarterstaff }
tags: [magic, attunement.druid, attunement.sorcerer, attunement.warlock, attunement.wizard]
fields:
  kind: staff
  rarity: very-rare
  requiresAttunement: true
  maxCharges: 10
  recharge: 1d6 + 4
  whenSpent: may-break
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effects:
  - target: damage.resistances
    op: grant
    value: { tag: damage.cold }
    when: self.equipped && self.attuned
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
          - id: fog-cloud
            when: self.charges >= 1
            flags: { spell: '@spells.fog-cloud', charges: 1 }
          - id: ice-storm
            when: self.charges >= 4
            flags: { spell: '@spells.ice-storm', charges: 4 }
          - id: wall-of-ice
            when: self.charges >= 4
            flags: { spell: '@spells.wall-of-ice', charges: 4 }
          - id: cone-of-cold
            when: self.charges >= 5
            flags: { spell: '@spells.cone-of-cold', charges: 5 }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: flags.spell, charges: flags.charges }
        participants: { target: participants.target }
