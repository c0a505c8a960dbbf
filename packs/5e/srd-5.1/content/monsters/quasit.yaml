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
  actions:
    - monsters.quasit.shapechanger
    - monsters.quasit.magic-resistance
    - monsters.quasit.claw
    - monsters.quasit.invisibility
    - monsters.quasit.bat-shape
    - monsters.quasit.centipede-shape
    - monsters.quasit.toad-shape
