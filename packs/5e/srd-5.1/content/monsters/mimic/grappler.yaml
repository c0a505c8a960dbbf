id: monsters.mimic.grappler
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'heldTarget'" } }
  - target: { rolls: [attack] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.heldTarget
