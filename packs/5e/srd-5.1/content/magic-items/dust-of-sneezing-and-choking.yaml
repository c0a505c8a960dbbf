id: magic-items.dust-of-sneezing-and-choking
type: magicItem
tags: [magic]
fields: { rarity: uncommon }
actions:
  - id: throw
    tags: [consumable]
    available: self.quantity > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params: { save: "'con'", dc: 15, condition: '@conditions.incapacitated', consume: true }
        participants: { target: participants.target }
      - { id: save, kind: action, use: saving-throw, params: { ability: "'con'", dc: 15 } }
      - id: choke
        kind: changes
        when: steps.save.result == 'failure'
        changes:
          - { type: applyEffect, source: '@conditions.incapacitated' }
