id: monsters.unicorn
type: monster
fields:
  challenge: 5
  creatureType: celestial
  size: large
  alignment: lawful-good
  ac: 12
  hp: 67
  hitDice: 9d10 + 18
  str: 18
  dex: 14
  con: 15
  int: 11
  wis: 17
  cha: 16
  speed: 50
  darkvision: 60
  telepathy: 60
  immunities: [damage.poison]
  conditionImmunities: [conditions.charmed, conditions.paralyzed, conditions.poisoned]
  languages: [languages.celestial, languages.elvish, languages.sylvan]
  legendaryActions: 3
  innateOnce: [spells.calm-emotions, spells.dispel-evil-and-good, spells.entangle]
  limited: [monsters.unicorn.healing-touch, monsters.unicorn.teleport]
grants:
  - { item: monsters.unicorn.charge }
  - { item: monsters.unicorn.innate-spellcasting }
  - { item: monster-actions.magic-resistance }
  - { item: monster-actions.magic-weapons }
  - { item: monsters.unicorn.multiattack }
  - { item: monsters.unicorn.hooves }
  - { item: monsters.unicorn.horn }
  - { item: monsters.unicorn.legendary-hooves }
  - { item: monsters.unicorn.shimmering-shield }
  - { item: monsters.unicorn.heal-self }
