id: magic-items.mirror-of-life-trapping
type: magicItem
tags: [magic]
fields: { rarity: very-rare, weight: 50 }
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
        params: { save: "'cha'", dc: 15 }
        participants: { target: participants.target }
