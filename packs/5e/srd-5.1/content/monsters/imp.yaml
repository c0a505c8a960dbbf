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
grants:
  - { item: monsters.imp.shapechanger }
  - { item: monster-actions.devils-sight }
  - { item: monster-actions.magic-resistance }
  - { item: monsters.imp.sting }
  - { item: monsters.imp.invisibility }
  - { item: monsters.imp.rat-shape }
  - { item: monsters.imp.raven-shape }
  - { item: monsters.imp.spider-shape }
