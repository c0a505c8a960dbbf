id: magic-items.sphere-of-annihilation
type: magicItem
tags: [magic]
fields: { rarity: legendary }
actions:
  - id: control
    tags: [consumable]
    steps:
      - id: check
        kind: action
        use: skill-check
        tags: [sphere-control]
        params: { skill: "'arcana'", dc: 25 }
  - id: touch
    tags: [consumable]
    participants: { target: { fields: target } }
    steps:
      - id: power
        kind: action
        use: item-power
        params: { dice: 4d10, damageType: "'force'", save: "'dex'", dc: 13 }
        participants: { target: participants.target }
