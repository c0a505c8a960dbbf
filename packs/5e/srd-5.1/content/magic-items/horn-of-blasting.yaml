id: magic-items.horn-of-blasting
type: magicItem
tags: [magic]
fields: { rarity: rare }
actions:
  - id: blow
    tags: [consumable]
    params: { glass: { type: boolean, default: false } }
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params:
          dice: 'params.glass ? 10d6 : 5d6'
          damageType: "'thunder'"
          save: "'con'"
          dc: 15
          half: true
          condition: '@conditions.deafened'
        participants: { target: participants.target }
      - { id: risk, kind: roll, parts: [{ dice: 1d100 }] }
      - { id: burst, kind: roll, when: steps.risk.total <= 20, parts: [{ dice: 10d6 }] }
      - id: burn
        kind: action
        when: has(steps.burst)
        use: take-damage
        params: { amount: 'max(0, steps.burst.total)', type: "'damage.fire'", magical: true }
      - id: destroy
        kind: changes
        when: has(steps.burst)
        changes:
          - { type: removeItem, entry: self }
