id: monsters.shadow.shadow-stealth
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'inShadow'" } }
  - { target: { rolls: [skill.stealth] }, op: add, value: 2, when: situational.inShadow }
