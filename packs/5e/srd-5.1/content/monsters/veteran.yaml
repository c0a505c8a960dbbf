id: monsters.veteran
type: monster
fields:
  challenge: 3
  creatureType: humanoid
  alignment: any
  ac: 17
  hp: 58
  hitDice: 9d8 + 18
  str: 16
  dex: 13
  con: 14
  int: 10
  wis: 11
  cha: 10
  skills: [skill.athletics, skill.perception]
  languages: [languages.common]
  actions:
    - monsters.veteran.multiattack
    - monsters.veteran.longsword
    - monsters.veteran.shortsword
    - monsters.veteran.heavy-crossbow
