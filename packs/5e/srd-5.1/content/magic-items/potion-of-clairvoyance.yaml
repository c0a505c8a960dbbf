id: magic-items.potion-of-clairvoyance
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: rare, weight: 0.5 }
actions:
  - id: drink
    tags: [consumable]
    available: self.quantity > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.clairvoyance', onMe: true, consume: true }
