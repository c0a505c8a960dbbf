id: magic-items.instant-fortress
type: magicItem
tags: [magic]
fields: { rarity: rare }
actions:
  - id: raise
    tags: [consumable]
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params: { dice: 10d10, damageType: "'bludgeoning'", save: "'dex'", dc: 15, half: true }
        participants: { target: participants.target }
