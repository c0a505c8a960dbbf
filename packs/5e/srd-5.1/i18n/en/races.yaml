races.human.name: Human
races.human.description: +1 to every ability score. You speak Common and one more language.
races.dwarf.name: Dwarf
races.dwarf.description: +2 Constitution. You speak Common and Dwarvish.
races.dwarf.choices.subrace.prompt: Choose a dwarf subrace
