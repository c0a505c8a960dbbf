id: subraces.hill-dwarf
type: subrace
fields: { race: races.dwarf }
effects:
  - { target: abilities.wis.base, op: add, value: 1 }
grants:
  - { item: traits.dwarven-toughness }
