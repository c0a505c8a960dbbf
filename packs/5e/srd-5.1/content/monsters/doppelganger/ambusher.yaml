id: monsters.doppelganger.ambusher
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'surprisedTarget'" } }
  - target: { rolls: [attack] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.surprisedTarget
