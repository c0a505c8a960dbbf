id: monsters.cloaker.light-sensitivity
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'inBrightLight'" } }
  - target: { rolls: [attack, skill.perception] }
    op: rollModifier
    value: { kind: disadvantage }
    when: situational.inBrightLight
