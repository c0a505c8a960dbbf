id: monsters.orc
type: monster
fields:
  challenge: 0.5
  creatureType: humanoid
  alignment: chaotic-evil
  ac: 13
  hp: 15
  hitDice: 2d8 + 6
  str: 16
  dex: 12
  con: 16
  int: 7
  wis: 11
  cha: 10
  darkvision: 60
  skills: [skill.intimidation]
  languages: [languages.common, languages.orc]
  actions:
    - monsters.orc.aggressive
    - monsters.orc.greataxe
    - monsters.orc.javelin
