id: magic-items.iron-bands-of-binding
type: magicItem
tags: [magic]
fields: { rarity: rare, maxCharges: 1, recharge: 1, weight: 1 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: throw
    tags: [consumable]
    available: self.charges > 0
    params: { targetAc: { type: integer, optional: true } }
    participants: { target: { max: 1, fields: target } }
    results: [hit, miss, rolled, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - id: attack
        kind: action
        use: item-attack
        params:
          ability: "'dex'"
          range: "'ranged'"
          targetAc: 'has(params.targetAc) ? params.targetAc : null'
        participants: { target: participants.target }
      - id: bind
        kind: changes
        when: steps.attack.result != 'miss'
        to: target
        changes:
          - { type: applyEffect, source: '@conditions.restrained', state: { magical: true } }
      - { id: done, kind: outcome, result: steps.attack.result }
