id: monsters.duergar
type: monster
fields:
  challenge: 1
  creatureType: humanoid
  alignment: lawful-evil
  ac: 16
  hp: 26
  hitDice: 4d8 + 8
  str: 14
  dex: 11
  con: 14
  int: 11
  wis: 10
  cha: 9
  speed: 25
  darkvision: 120
  resistances: [damage.poison]
  languages: [languages.dwarvish, languages.undercommon]
  limited: [monsters.duergar.enlarge, monsters.duergar.invisibility]
  actions:
    - monsters.duergar.duergar-resilience
    - monsters.duergar.sunlight-sensitivity
    - monsters.duergar.war-pick
    - monsters.duergar.javelin
