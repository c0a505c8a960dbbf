id: magic-items.dust-of-dryness
type: magicItem
tags: [magic]
fields: { rarity: uncommon, maxCharges: 10 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: dry
    tags: [consumable]
    available: self.charges > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
  - id: wither
    tags: [consumable]
    available: self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params:
          dice: 10d6
          damageType: "'necrotic'"
          save: "'con'"
          dc: 13
          half: true
          charges: 1
        participants: { target: participants.target }
