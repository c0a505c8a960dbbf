subraces.hill-dwarf.name: Hill Dwarf
subraces.hill-dwarf.description: +1 Wisdom, and 1 more hit point per level.
subraces.high-elf.name: High Elf
subraces.high-elf.description: >-
  +1 Intelligence, a wizard cantrip, one more language, and training with swords and bows.
subraces.lightfoot.name: Lightfoot Halfling
subraces.lightfoot.description: +1 Charisma, and you can hide behind bigger creatures.
subraces.rock-gnome.name: Rock Gnome
subraces.rock-gnome.description: +1 Constitution, and a head for devices.
