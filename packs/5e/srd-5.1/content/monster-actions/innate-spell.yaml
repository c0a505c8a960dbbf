# One copy per spell that a stat block casts a few times a day.
id: monster-actions.innate-spell
type: monsterAction
fields: { kind: trait }
state:
  perDay: { type: integer, default: 1, min: 1 }
choices:
  - id: spell
    from: { type: spell }
    effects:
      - { target: spells.limited, op: grant, value: { formula: pick.id } }
      - { target: monster.innate, op: grant, value: { formula: self.id + pick.id } }
effects:
  - target: { steps: [rest.long] }
    op: changes
    when: self.usesLeft < self.perDay
    value:
      changes:
        - { type: setState, entry: self, key: usesLeft, value: self.perDay }
  - target: { choices: [spell-cost] }
    op: option
    when: has(action.self.id) && action.self.id == self.id && self.usesLeft > 0
    value:
      id: innate
      changes:
        - { type: adjustState, entry: self, key: usesLeft, by: -1 }
