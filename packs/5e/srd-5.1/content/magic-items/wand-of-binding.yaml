id: magic-items.wand-of-binding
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
  - id: hold-person
    tags: [consumable]
    available: self.attuned && self.charges >= 2
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.hold-person', dc: 17, charges: 2 }
        participants: { target: participants.target }
  - id: hold-monster
    tags: [consumable]
    available: self.attuned && self.charges >= 5
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.hold-monster', dc: 17, charges: 5 }
        participants: { target: participants.target }
  - id: escape
    tags: [consumable]
    available: self.attuned && self.charges > 0
    params:
      roll:
        type: enum
        values: [athletics, acrobatics, str, dex, con, int, wis, cha]
        default: athletics
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - id: check
        kind: action
        when: params.roll in ['athletics', 'acrobatics']
        use: skill-check
        params: { skill: params.roll }
        situational: { advantage: true }
      - id: save
        kind: action
        when: '!has(steps.check)'
        use: saving-throw
        params: { ability: params.roll }
        situational: { advantage: true }
      - { id: spent, kind: action, use: last-charge, params: { charges: 1 } }
