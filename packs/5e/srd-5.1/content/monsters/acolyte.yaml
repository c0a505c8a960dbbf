id: monsters.acolyte
type: monster
fields:
  challenge: 0.25
  creatureType: humanoid
  alignment: any
  ac: 10
  hp: 9
  hitDice: 2d8
  str: 10
  dex: 10
  con: 10
  int: 10
  wis: 14
  cha: 11
  skills: [skill.medicine, skill.religion]
  languages: [languages.common]
  actions:
    - monsters.acolyte.club
  spellcasting: [monsters.acolyte.spellcasting]
