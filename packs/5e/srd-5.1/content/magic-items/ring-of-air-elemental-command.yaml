id: magic-items.ring-of-air-elemental-command
type: magicItem
tags: [magic]
fields:
  kind: ring
  rarity: legendary
  requiresAttunement: true
  maxCharges: 5
  recharge: 1d4 + 1
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
  awakened: { type: boolean, default: false }
effectsWhen: self.equipped && self.attuned
effects:
  - { target: items.linkedElemental, op: add, value: 1 }
  - target: proficiencies.languages
    op: grant
    value: { item: languages.primordial }
  - { target: combat.featherFall, op: set, value: true }
  - target: damage.resistances
    op: grant
    value: { tag: damage.lightning }
    when: self.awakened
  - target: combat.flySpeed
    op: atLeast
    value: combat.speed
    when: self.awakened
  - target: combat.hover
    op: set
    value: true
    when: self.awakened
actions:
  - id: dominate-monster
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges >= 2
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.dominate-monster', dc: 17, charges: 2 }
        participants: { target: participants.target }
  - id: cast
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0 && self.awakened
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spell
        kind: choice
        options:
          - id: wind-wall
            when: self.charges >= 1
            flags: { spell: '@spells.wind-wall', charges: 1 }
          - id: gust-of-wind
            when: self.charges >= 2
            flags: { spell: '@spells.gust-of-wind', charges: 2 }
          - id: chain-lightning
            when: self.charges >= 3
            flags: { spell: '@spells.chain-lightning', charges: 3 }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: flags.spell, dc: 17, charges: flags.charges }
        participants: { target: participants.target }
