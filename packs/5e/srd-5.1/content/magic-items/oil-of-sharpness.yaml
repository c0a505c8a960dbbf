id: magic-items.oil-of-sharpness
type: magicItem
tags: [magic, potion]
fields: { kind: potion, rarity: very-rare, weight: 0.5 }
actions:
  - id: apply
    tags: [consumable]
    available: self.quantity > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: weapon
        kind: choice
        options:
          copies:
            type: weapon
            where: >-
              item.damageType in ['slashing', 'piercing']
              && !(@magic-items.sharpness-coating in self.templates)
        prefer: 'self.equipped ? 1 : 0'
        changes:
          - { type: applyTemplate, entry: picked, template: '@magic-items.sharpness-coating' }
      - id: pay
        kind: action
        when: has(steps.weapon)
        use: use-charges
        params: { consume: true }
