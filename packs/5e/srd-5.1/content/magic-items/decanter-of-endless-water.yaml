id: magic-items.decanter-of-endless-water
type: magicItem
tags: [magic]
fields: { rarity: uncommon, weight: 2 }
actions:
  - id: geyser
    tags: [consumable]
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params:
          dice: 1d4
          damageType: "'bludgeoning'"
          save: "'str'"
          dc: 13
          condition: '@conditions.prone'
        participants: { target: participants.target }
