id: features.fighter.indomitable
type: feature
grantOnly: true
effects:
  - { target: indomitable.uses, op: add, value: 'countList([9, 13, 17], x <= self.level)' }
  - target: { steps: [rest.long] }
    op: changes
    when: self.indomitableSpent > 0
    value:
      changes:
        - { type: setState, entry: self, key: indomitableSpent, value: 0 }
  - target: { choices: [failed-save] }
    op: option
    when: >-
      self.indomitableSpent < indomitable.uses && !has(flags.doomed)
      && !(has(action.item.id) && action.item.id == item.id)
    value:
      id: reroll
      flags: { rescue: "'reroll'" }
      changes:
        - { type: adjustState, entry: self, key: indomitableSpent, by: 1 }
actions:
  - id: indomitable
    tags: [feature]
    available: self.indomitableSpent < indomitable.uses
    params:
      ability: { type: enum, values: [str, dex, con, int, wis, cha] }
      dc: { type: integer, optional: true }
    results: { bands: dc }
    steps:
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: indomitableSpent, by: 1 }
      - id: save
        kind: action
        use: saving-throw
        params: { ability: params.ability, dc: 'has(params.dc) ? params.dc : null' }
      - { id: done, kind: outcome, result: steps.save.result }
