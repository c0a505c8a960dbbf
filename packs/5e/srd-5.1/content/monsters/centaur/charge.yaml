id: monsters.centaur.charge
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'charging'" } }
  - target: { rolls: [damage.weapon] }
    op: add
    value: 3d6
    tags: [{ formula: flags.damageTags }]
    when: situational.charging && roll.item.id == @monsters.centaur.pike
