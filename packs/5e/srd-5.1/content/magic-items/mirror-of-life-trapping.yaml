id: magic-items.mirror-of-life-trapping
type: magicItem
tags: [magic]
fields: { rarity: very-rare, weight: 50 }
actions:
  - id: trap
    tags: [consumable]
    participants: { target: { fields: target } }
    steps:
      - id: power
        kind: action
        use: item-power
        params: { save: "'cha'", dc: 15 }
        participants: { target: participants.target }
