id: magic-items.cloak-of-arachnida
type: magicItem
tags: [magic]
fields: { rarity: very-rare, requiresAttunement: true, maxCharges: 1, recharge: 1 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
effectsWhen: self.equipped && self.attuned
effects:
  - target: damage.resistances
    op: grant
    value: { tag: damage.poison }
  - target: combat.climbSpeed
    op: atLeast
    value: combat.speed
actions:
  - id: web
    tags: [consumable]
    available: self.equipped && self.attuned && self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.web', dc: 13, charges: 1 }
        participants: { target: participants.target }
