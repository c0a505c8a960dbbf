id: monsters.quasit
type: monster
fields:
  challenge: 1
  creatureType: fiend
  size: tiny
  alignment: chaotic-evil
  ac: 13
  hp: 7
  hitDice: 3d4
  str: 5
  dex: 17
  con: 10
  int: 7
  wis: 10
  cha: 10
  speed: 40
  darkvision: 120
  skills: [skill.stealth]
  resistances: [damage.cold, damage.fire, damage.lightning, nonmagical]
  immunities: [damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.abyssal, languages.common]
  limited: [monsters.quasit.scare]
grants:
  - { item: monsters.quasit.shapechanger }
  - { item: monster-actions.magic-resistance }
  - { item: monsters.quasit.claw }
  - { item: monsters.quasit.invisibility }
  - { item: monsters.quasit.bat-shape }
  - { item: monsters.quasit.centipede-shape }
  - { item: monsters.quasit.toad-shape }
