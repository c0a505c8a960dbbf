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
grants:
  - { item: monster-actions.brave }
  - { item: monsters.knight.multiattack }
  - { item: monsters.knight.greatsword }
  - { item: monsters.knight.heavy-crossbow }
  - { item: monsters.knight.parry }
