id: subraces.high-elf
type: subrace
fields: { race: races.elf }
effects:
  - { target: abilities.int.base, op: add, value: 1 }
grants:
  - { item: traits.elf-weapon-training }
  - { item: traits.extra-language }
  - { item: traits.high-elf-cantrip }
