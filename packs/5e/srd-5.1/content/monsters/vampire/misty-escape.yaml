id: monsters.vampire.misty-escape
type: monsterAction
fields: { kind: trait }
followUps:
  - id: misty-escape
    becomes: hp.current == 0
    when: creature.form != 'mist'
    changes:
      - { type: unchoose, path: { entry: self, choice: [form] } }
      - { type: choose, path: { entry: self, choice: [form] }, option: "'mist'" }
