id: traits.dwarven-combat-training
type: trait
effects:
  - { target: proficiencies.weapons, op: grant, value: { item: weapons.battleaxe } }
  - { target: proficiencies.weapons, op: grant, value: { item: weapons.handaxe } }
  - { target: proficiencies.weapons, op: grant, value: { item: weapons.light-hammer } }
  - { target: proficiencies.weapons, op: grant, value: { item: weapons.warhammer } }
