id: monsters.vampire.misty-escape
type: monsterAction
fields: { kind: trait }
followUps:
  - id: misty-escape
    becomes: life.state == 'down'
    when: creature.form != 'mist'
    changes:
      - type: unchoose
        forEach: &vampires filterList(character.features, x.type == 'monster')
        path: { entry: { formula: x.id }, choice: [form] }
      - type: choose
        forEach: *vampires
        path: { entry: { formula: x.id }, choice: [form] }
        option: "'mist'"
effects:
  - { target: life.atZero, op: set, value: "'escapes'" }
