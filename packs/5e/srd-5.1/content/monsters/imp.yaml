id: monsters.imp
type: monster
fields:
  challenge: 1
  creatureType: fiend
  size: tiny
  alignment: lawful-evil
  ac: 13
  hp: 10
  hitDice: 3d4 + 3
  str: 6
  dex: 17
  con: 13
  int: 11
  wis: 12
  cha: 14
  speed: 20
  fly: 40
  darkvision: 120
  skills: [skill.deception, skill.insight, skill.persuasion, skill.stealth]
  resistances: [damage.cold, nonmagical-unsilvered]
  immunities: [damage.fire, damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.common, languages.infernal]
  actions:
    - monsters.imp.shapechanger
    - monsters.imp.devils-sight
    - monsters.imp.magic-resistance
    - monsters.imp.sting
    - monsters.imp.invisibility
    - monsters.imp.rat-shape
    - monsters.imp.raven-shape
    - monsters.imp.spider-shape
