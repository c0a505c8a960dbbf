id: magic-items.apparatus-of-the-crab
type: magicItem
tags: [magic]
fields: { rarity: legendary }
actions:
  - id: claw
    tags: [consumable]
    params: { targetAc: { type: integer, optional: true } }
    participants: { target: { max: 1, fields: target } }
    results: [hit, miss, rolled, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: attack
        kind: action
        use: item-attack
        params:
          bonus: 8
          dice: 2d6
          damageType: "'bludgeoning'"
          range: "'melee'"
          targetAc: 'has(params.targetAc) ? params.targetAc : null'
        participants: { target: participants.target }
      - { id: done, kind: outcome, result: steps.attack.result }
