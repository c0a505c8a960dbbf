id: monsters.vampire.misty-escape
type: monsterAction
fields: { kind: trait }
followUps:
  - id: misty-escape
    becomes: life.state == 'down'
    when: creature.form != 'mist'
    changes:
      - { type: unchoose, path: { entry: self, choice: [form] } }
      - { type: choose, path: { entry: self, choice: [form] }, option: "'mist'" }
effects:
  - { target: life.atZero, op: set, value: "'escapes'" }
