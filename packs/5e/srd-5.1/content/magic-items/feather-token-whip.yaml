id: magic-items.feather-token-whip
type: magicItem
tags: [magic]
fields: { rarity: rare, duration: 60 }
actions:
  - id: use
    tags: [consumable]
    available: self.quantity > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { consume: true } }
      - { id: apply, kind: action, use: apply-item }
  - id: lash
    scope: applied
    tags: [attack]
    params: { targetAc: { type: integer, optional: true } }
    participants: { target: { max: 1, fields: target } }
    results: [hit, miss, rolled, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: attack
        kind: action
        use: item-attack
        params:
          bonus: 9
          dice: 1d6 + 5
          damageType: "'force'"
          range: "'melee'"
          targetAc: 'has(params.targetAc) ? params.targetAc : null'
        participants: { target: participants.target }
      - { id: done, kind: outcome, result: steps.attack.result }
