id: monsters.ogre
type: monster
fields:
  challenge: 2
  creatureType: giant
  size: large
  alignment: chaotic-evil
  ac: 11
  hp: 59
  hitDice: 7d10 + 21
  str: 19
  dex: 8
  con: 16
  int: 5
  wis: 7
  cha: 7
  speed: 40
  darkvision: 60
  languages: [languages.common, languages.giant]
  actions:
    - monsters.ogre.greatclub
    - monsters.ogre.javelin
