id: monsters.bandit
type: monster
fields:
  challenge: 0.125
  creatureType: humanoid
  alignment: any-non-lawful
  ac: 12
  hp: 11
  hitDice: 2d8 + 2
  str: 11
  dex: 12
  con: 12
  int: 10
  wis: 10
  cha: 10
  languages: [languages.common]
  actions:
    - monsters.bandit.scimitar
    - monsters.bandit.light-crossbow
