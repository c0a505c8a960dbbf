id: magic-items.potion-of-poison
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: uncommon, duration: 60, weight: 0.5 }
grants:
  - { item: conditions.poisoned, scope: applied }
actions:
  - id: drink
    tags: [consumable]
    available: self.quantity > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { consume: true } }
      - { id: poison, kind: roll, parts: [{ dice: 3d6 }] }
      - id: hurt
        kind: action
        use: take-damage
        params: { amount: 'max(0, steps.poison.total)', type: "'damage.poison'", magical: true }
      - { id: save, kind: action, use: saving-throw, params: { ability: "'con'", dc: 13 } }
      - { id: apply, kind: action, when: steps.save.result == 'failure', use: apply-item }
  - id: suffer
    scope: applied
    tags: [consumable]
    params: { dice: { type: integer, default: 3, min: 1, max: 3 } }
    steps:
      - { id: poison, kind: roll, parts: [{ dice: (params.dice)d6 }] }
      - id: hurt
        kind: action
        use: take-damage
        params: { amount: 'max(0, steps.poison.total)', type: "'damage.poison'", magical: true }
