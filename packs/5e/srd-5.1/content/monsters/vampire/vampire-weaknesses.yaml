id: monsters.vampire.vampire-weaknesses
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'inSunlight'" } }
  - target: { rolls: [attack, check] }
    op: rollModifier
    value: { kind: disadvantage }
    when: situational.inSunlight
