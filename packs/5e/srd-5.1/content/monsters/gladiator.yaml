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
  actions:
    - monsters.gladiator.brave
    - monsters.gladiator.brute
    - monsters.gladiator.multiattack
    - monsters.gladiator.multiattack-ranged
    - monsters.gladiator.spear
    - monsters.gladiator.shield-bash
    - monsters.gladiator.parry
