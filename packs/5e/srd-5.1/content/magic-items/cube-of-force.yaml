id: magic-items.cube-of-force
type: magicItem
tags: [magic]
fields: { rarity: rare, requiresAttunement: true, maxCharges: 36, recharge: 1d20, duration: 1 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: press
    tags: [consumable]
    available: self.attuned && self.charges > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: face
        kind: choice
        options:
          - id: gas-wind-and-fog
            when: self.charges >= 1
            changes:
              - { type: adjustState, entry: self, key: charges, by: -1 }
          - id: nonliving-matter
            when: self.charges >= 2
            changes:
              - { type: adjustState, entry: self, key: charges, by: -2 }
          - id: living-matter
            when: self.charges >= 3
            changes:
              - { type: adjustState, entry: self, key: charges, by: -3 }
          - id: spell-effects
            when: self.charges >= 4
            changes:
              - { type: adjustState, entry: self, key: charges, by: -4 }
          - id: everything
            when: self.charges >= 5
            changes:
              - { type: adjustState, entry: self, key: charges, by: -5 }
      - { id: apply, kind: action, use: apply-item }
