id: magic-items.feather-token-swan-boat
type: magicItem
tags: [magic]
fields: { rarity: rare }
actions:
  - id: use
    tags: [consumable]
    available: self.quantity > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { consume: true } }
