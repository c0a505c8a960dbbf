id: magic-items.efreeti-bottle
type: magicItem
tags: [magic]
fields: { rarity: very-rare, maxCharges: 3, weight: 1 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: open
    tags: [consumable]
    available: self.charges > 0
    results: [attacks, serves, wishes, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: pay, kind: action, use: use-charges, params: { charges: 1 } }
      - { id: table, kind: roll, when: self.charges == item.maxCharges, parts: [{ dice: 1d100 }] }
      - id: leave
        kind: changes
        when: has(steps.table) && (steps.table.total <= 10 || steps.table.total > 90)
        changes:
          - { type: setState, entry: self, key: charges, value: 0 }
      - id: done
        kind: outcome
        result: >-
          !has(steps.table) ? 'serves' : ['attacks', 'serves', 'wishes'][countList([10, 90],
          x < steps.table.total)]
