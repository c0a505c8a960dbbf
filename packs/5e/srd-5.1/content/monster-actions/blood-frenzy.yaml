id: monster-actions.blood-frenzy
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'woundedTarget'" } }
  - target: { rolls: [attack.melee] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.woundedTarget
