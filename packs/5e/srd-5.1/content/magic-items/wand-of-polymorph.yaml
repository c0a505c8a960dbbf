id: magic-items.wand-of-polymorph
type: magicItem
tags: [magic, attunement.spellcaster]
fields:
  kind: wand
  rarity: very-rare
  requiresAttunement: true
  maxCharges: 7
  recharge: 1d6 + 1
  whenSpent: may-break
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: polymorph
    tags: [consumable]
    available: self.attuned && self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.polymorph', dc: 15, charges: 1 }
        participants: { target: participants.target }
