id: gear.acid
type: gear
fields:
  weight: 1
  cost: 25
actions:
  - id: throw
    tags: [consumable]
    available: self.quantity > 0
    params: { targetAc: { type: integer, optional: true } }
    participants: { target: { max: 1, fields: target } }
    results: [hit, miss, rolled, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { consume: true } }
      - id: attack
        kind: action
        use: item-attack
        params:
          ability: "'dex'"
          proficient: false
          range: "'ranged'"
          dice: 2d6
          damageType: "'acid'"
          targetAc: 'has(params.targetAc) ? params.targetAc : null'
        participants: { target: participants.target }
      - { id: done, kind: outcome, result: steps.attack.result }
