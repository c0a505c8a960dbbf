id: monster-actions.underwater-camouflage
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'camouflaged'" } }
  - target: { rolls: [skill.stealth] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.camouflaged
