id: monsters.commoner
type: monster
fields:
  challenge: 0
  creatureType: humanoid
  alignment: any
  ac: 10
  hp: 4
  hitDice: 1d8
  str: 10
  dex: 10
  con: 10
  int: 10
  wis: 10
  cha: 10
  languages: [languages.common]
  actions:
    - monsters.commoner.club
