id: features.monk.diamond-soul
type: feature
grantOnly: true
effects:
  - { target: proficiencies.saves, op: grant, value: { tag: save.str } }
  - { target: proficiencies.saves, op: grant, value: { tag: save.dex } }
  - { target: proficiencies.saves, op: grant, value: { tag: save.con } }
  - { target: proficiencies.saves, op: grant, value: { tag: save.int } }
  - { target: proficiencies.saves, op: grant, value: { tag: save.wis } }
  - { target: proficiencies.saves, op: grant, value: { tag: save.cha } }
  - { target: { rolls: [save.death] }, op: add, value: proficiency.bonus }
  - target: { choices: [failed-save] }
    op: option
    when: >-
      self.kiSpent < ki.points && !has(flags.doomed)
      && !(has(action.item.id) && action.item.id == item.id)
    value:
      id: reroll
      flags: { rescue: "'reroll'" }
      changes:
        - { type: adjustState, entry: self, key: kiSpent, by: 1 }
actions:
  - id: diamond-soul
    tags: [feature]
    available: self.kiSpent < ki.points
    params:
      ability: { type: enum, values: [str, dex, con, int, wis, cha] }
      dc: { type: integer, optional: true }
    steps:
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: kiSpent, by: 1 }
      - id: save
        kind: action
        use: saving-throw
        params: { ability: params.ability, dc: 'has(params.dc) ? params.dc : null' }
