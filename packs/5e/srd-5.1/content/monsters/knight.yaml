id: monsters.knight
type: monster
fields:
  challenge: 3
  creatureType: humanoid
  alignment: any
  ac: 18
  hp: 52
  hitDice: 8d8 + 16
  str: 16
  dex: 11
  con: 14
  int: 11
  wis: 11
  cha: 15
  saves: [save.con, save.wis]
  languages: [languages.common]
  limited: [monsters.knight.leadership]
  actions:
    - monsters.knight.brave
    - monsters.knight.multiattack
    - monsters.knight.greatsword
    - monsters.knight.heavy-crossbow
    - monsters.knight.parry
