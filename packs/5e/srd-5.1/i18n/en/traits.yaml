traits.darkvision.name: Darkvision
traits.darkvision.description: >-
  Within 60 ft, dim light counts as bright and darkness as dim, in shades of gray.
traits.dwarven-combat-training.name: Dwarven Combat Training
traits.dwarven-combat-training.description: >-
  Proficiency with battleaxes, handaxes, light hammers and warhammers.
traits.dwarven-resilience.name: Dwarven Resilience
traits.dwarven-resilience.description: >-
  You resist poison damage and have advantage on saves against poison.
traits.dwarven-speed.name: Dwarven Speed
traits.dwarven-speed.description: Heavy armor never slows you.
traits.dwarven-toughness.name: Dwarven Toughness
traits.dwarven-toughness.description: +1 maximum hit point per level.
traits.extra-language.name: Extra Language
traits.extra-language.description: One more language, spoken and written.
traits.extra-language.choices.language.prompt: Choose an extra language
traits.fire-resistance.name: Fire Resistance
traits.fire-resistance.description: Fire damage to you is halved.
traits.stonecunning.name: Stonecunning
traits.stonecunning.description: >-
  History checks on the origin of stonework add twice your proficiency bonus.
traits.tool-proficiency-dwarf.name: Tool Proficiency
traits.tool-proficiency-dwarf.description: Proficiency with smith's, brewer's or mason's tools.
traits.tool-proficiency-dwarf.choices.tool.prompt: Choose a set of artisan's tools
