id: magic-items.oil-of-etherealness
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: rare, duration: 60, weight: 0.5 }
grants:
  - { item: spells.etherealness, scope: applied }
actions:
  - id: apply
    tags: [consumable]
    available: self.quantity > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { consume: true } }
      - { id: apply, kind: action, use: apply-item }
