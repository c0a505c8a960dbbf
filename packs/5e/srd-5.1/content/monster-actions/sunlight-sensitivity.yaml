id: monster-actions.sunlight-sensitivity
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'inSunlight'" } }
  - target: { rolls: [attack, skill.perception] }
    op: rollModifier
    value: { kind: disadvantage }
    when: situational.inSunlight
