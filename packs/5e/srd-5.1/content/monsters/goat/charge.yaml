id: monsters.goat.charge
type: monsterAction
fields: { kind: trait, save: str, dc: 10, conditions: [conditions.prone] }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'charging'" } }
  - target: { rolls: [damage.weapon] }
    op: add
    value: 1d4
    tags: [{ formula: flags.damageTags }]
    when: situational.charging && roll.item.id == @monsters.goat.ram
