id: monsters.assassin.sneak-attack
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'extraDamage'" } }
  - target: { rolls: [damage.weapon] }
    op: add
    value: 4d6
    tags: [{ formula: flags.damageTags }]
    when: situational.extraDamage
