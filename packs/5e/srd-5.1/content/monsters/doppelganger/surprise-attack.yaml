id: monsters.doppelganger.surprise-attack
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'surprisedTarget'" } }
  - target: { rolls: [damage.weapon] }
    op: add
    value: 3d6
    tags: [{ formula: flags.damageTags }]
    when: situational.surprisedTarget
