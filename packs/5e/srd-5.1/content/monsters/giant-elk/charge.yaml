id: monsters.giant-elk.charge
type: monsterAction
fields: { kind: trait, save: str, dc: 14, conditions: [conditions.prone] }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'charging'" } }
  - target: { rolls: [damage.weapon] }
    op: add
    value: 2d6
    tags: [{ formula: flags.damageTags }]
    when: situational.charging && roll.item.id == @monsters.giant-elk.ram
