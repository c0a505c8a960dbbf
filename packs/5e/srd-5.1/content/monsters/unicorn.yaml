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
  actions:
    - monsters.unicorn.charge
    - monsters.unicorn.magic-resistance
    - monsters.unicorn.magic-weapons
    - monsters.unicorn.multiattack
    - monsters.unicorn.hooves
    - monsters.unicorn.horn
    - monsters.unicorn.legendary-hooves
    - monsters.unicorn.shimmering-shield
    - monsters.unicorn.heal-self
  spellcasting: [monsters.unicorn.innate-spellcasting]
