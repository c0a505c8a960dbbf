id: traits.elf-weapon-training
type: trait
effects:
  - { target: proficiencies.weapons, op: grant, value: { item: weapons.longsword } }
  - { target: proficiencies.weapons, op: grant, value: { item: weapons.shortsword } }
  - { target: proficiencies.weapons, op: grant, value: { item: weapons.longbow } }
  - { target: proficiencies.weapons, op: grant, value: { item: weapons.shortbow } }
