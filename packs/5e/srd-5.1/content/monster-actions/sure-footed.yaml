id: monster-actions.sure-footed
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'againstProne'" } }
  - target: { rolls: [save.str, save.dex] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.againstProne
