id: magic-items.ring-of-animal-influence
type: magicItem
tags: [magic]
fields: { kind: ring, rarity: rare, maxCharges: 3, recharge: 1d3 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: cast
    tags: [consumable]
    available: self.equipped && self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spell
        kind: choice
        options:
          - id: animal-friendship
            when: self.charges >= 1
            flags: { spell: '@spells.animal-friendship', charges: 1 }
          - { id: fear, when: self.charges >= 1, flags: { spell: '@spells.fear', charges: 1 } }
          - id: speak-with-animals
            when: self.charges >= 1
            flags: { spell: '@spells.speak-with-animals', charges: 1 }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: flags.spell, dc: 13, charges: flags.charges }
        participants: { target: participants.target }
