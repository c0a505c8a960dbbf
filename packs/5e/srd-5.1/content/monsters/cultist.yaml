id: monsters.cultist
type: monster
fields:
  challenge: 0.125
  creatureType: humanoid
  alignment: any-non-good
  ac: 12
  hp: 9
  hitDice: 2d8
  str: 11
  dex: 12
  con: 10
  int: 10
  wis: 11
  cha: 10
  skills: [skill.deception, skill.religion]
  languages: [languages.common]
  actions:
    - monsters.cultist.dark-devotion
    - monsters.cultist.scimitar
