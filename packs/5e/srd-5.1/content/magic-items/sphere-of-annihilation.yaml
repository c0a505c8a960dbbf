id: magic-items.sphere-of-annihilation
type: magicItem
tags: [magic]
fields: { rarity: legendary }
actions:
  - id: control
    tags: [consumable]
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: check
        kind: action
        use: skill-check
        tags: [sphere-control]
        params: { skill: "'arcana'", dc: 25 }
  - id: touch
    tags: [consumable]
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params: { dice: 4d10, damageType: "'force'", save: "'dex'", dc: 13 }
        participants: { target: participants.target }
