races.human.name: Human
races.human.description: >-
  Adaptable, and good at any class. +1 to every ability score. You speak Common and one more
  language.
races.dwarf.name: Dwarf
races.dwarf.description: >-
  Stout mountain folk who see in the dark and shrug off poison. +2 Constitution. You speak Common
  and Dwarvish.
races.dwarf.choices.subrace.prompt: Choose a dwarf subrace
races.elf.choices.subrace.prompt: Choose an elf subrace
races.halfling.choices.subrace.prompt: Choose a halfling subrace
races.gnome.choices.subrace.prompt: Choose a gnome subrace
races.elf.name: Elf
races.elf.description: >-
  Long-lived and keen-eyed, even in the dark. +2 Dexterity. You speak Common and Elvish.
races.halfling.name: Halfling
races.halfling.description: >-
  Small, brave and lucky enough to reroll 1s. +2 Dexterity. You speak Common and Halfling.
races.gnome.name: Gnome
races.gnome.description: >-
  Small and curious, with darkvision and a mind that resists magic. +2 Intelligence. You speak
  Common and Gnomish.
races.dragonborn.name: Dragonborn
races.dragonborn.description: >-
  Scaled kin of dragons, with a breath weapon. +2 Strength and +1 Charisma. You speak Common and
  Draconic.
races.dragonborn.choices.draconic-ancestry.prompt: Choose your draconic ancestry
races.tiefling.name: Tiefling
races.tiefling.description: >-
  Marked by infernal blood, with darkvision, fire resistance and a few spells. +2 Charisma and +1
  Intelligence. You speak Common and Infernal.
races.half-orc.name: Half-Orc
races.half-orc.description: >-
  Hard to drop, with darkvision and savage critical hits. +2 Strength and +1 Constitution. You speak
  Common and Orc.
races.half-elf.name: Half-Elf
races.half-elf.description: >-
  At home anywhere, with darkvision and two extra skills. +2 Charisma and +1 to two other abilities.
  You speak Common, Elvish and one more language.
races.half-elf.choices.ability-scores.prompt: Choose two abilities to raise by 1
races.half-elf.choices.ability-scores.options.str.name: Strength
races.half-elf.choices.ability-scores.options.dex.name: Dexterity
races.half-elf.choices.ability-scores.options.con.name: Constitution
races.half-elf.choices.ability-scores.options.int.name: Intelligence
races.half-elf.choices.ability-scores.options.wis.name: Wisdom
