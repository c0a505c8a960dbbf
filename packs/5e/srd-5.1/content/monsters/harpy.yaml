id: monsters.harpy
type: monster
fields:
  challenge: 1
  creatureType: monstrosity
  alignment: chaotic-evil
  ac: 11
  hp: 38
  hitDice: 7d8 + 7
  str: 12
  dex: 13
  con: 12
  int: 7
  wis: 10
  cha: 13
  speed: 20
  fly: 40
  languages: [languages.common]
  actions:
    - monsters.harpy.multiattack
    - monsters.harpy.claws
    - monsters.harpy.club
    - monsters.harpy.luring-song
