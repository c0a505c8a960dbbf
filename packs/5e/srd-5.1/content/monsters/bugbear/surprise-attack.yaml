id: monsters.bugbear.surprise-attack
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'surprisedTarget'" } }
  - target: { rolls: [damage.weapon] }
    op: add
    value: 2d6
    tags: [{ formula: flags.damageTags }]
    when: situational.surprisedTarget
