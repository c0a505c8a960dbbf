id: monsters.shadow.sunlight-weakness
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'inSunlight'" } }
  - target: { rolls: [attack, check, save] }
    op: rollModifier
    value: { kind: disadvantage }
    when: situational.inSunlight
