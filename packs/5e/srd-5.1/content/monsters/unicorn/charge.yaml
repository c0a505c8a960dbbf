id: monsters.unicorn.charge
type: monsterAction
fields: { kind: trait, save: str, dc: 15, conditions: [conditions.prone] }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'charging'" } }
  - target: { rolls: [damage.weapon] }
    op: add
    value: 2d8
    tags: [{ formula: flags.damageTags }]
    when: situational.charging && roll.item.id == @monsters.unicorn.horn
