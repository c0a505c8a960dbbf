id: magic-items.necklace-of-fireballs
type: magicItem
tags: [magic]
fields: { rarity: rare, maxCharges: 9 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: fireball
    tags: [consumable]
    available: self.charges > 0
    params: { charges: { type: integer, default: 1, min: 1, max: 'min(7, self.charges)' } }
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params:
          spell: '@spells.fireball'
          slot: params.charges + 2
          dc: 15
          charges: params.charges
        participants: { target: participants.target }
