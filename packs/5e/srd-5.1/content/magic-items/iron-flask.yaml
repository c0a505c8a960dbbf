id: magic-items.iron-flask
type: magicItem
tags: [magic]
fields: { rarity: legendary }
actions:
  - id: trap
    tags: [consumable]
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params: { save: "'wis'", dc: 17 }
        participants: { target: participants.target }
