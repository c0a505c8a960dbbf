id: monsters.gladiator
type: monster
fields:
  challenge: 5
  creatureType: humanoid
  alignment: any
  ac: 16
  hp: 112
  hitDice: 15d8 + 45
  str: 18
  dex: 15
  con: 16
  int: 10
  wis: 12
  cha: 15
  saves: [save.str, save.dex, save.con]
  skills: [skill.athletics, skill.intimidation]
  expertise: [skill.athletics]
  languages: [languages.common]
grants:
  - { item: monster-actions.brave }
  - { item: monster-actions.brute }
  - { item: monsters.gladiator.multiattack }
  - { item: monsters.gladiator.multiattack-ranged }
  - { item: monsters.gladiator.spear }
  - { item: monsters.gladiator.shield-bash }
  - { item: monsters.gladiator.parry }
