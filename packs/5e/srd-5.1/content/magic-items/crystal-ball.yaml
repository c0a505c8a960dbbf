id: magic-items.crystal-ball
type: magicItem
tags: [magic]
fields: { rarity: very-rare, requiresAttunement: true }
actions:
  - id: scrying
    tags: [consumable]
    available: self.attuned
    participants: { target: { fields: target } }
    steps:
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.scrying', dc: 17 }
        participants: { target: participants.target }
