subraces.hill-dwarf.name: Hill Dwarf
subraces.hill-dwarf.description: +1 Wisdom, and Dwarven Toughness.
