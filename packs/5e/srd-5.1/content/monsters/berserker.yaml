id: monsters.berserker
type: monster
fields:
  challenge: 2
  creatureType: humanoid
  alignment: any-chaotic
  ac: 13
  hp: 67
  hitDice: 9d8 + 27
  str: 16
  dex: 12
  con: 17
  int: 9
  wis: 11
  cha: 9
  languages: [languages.common]
  actions:
    - monsters.berserker.reckless
    - monsters.berserker.greataxe
