id: monsters.purple-worm
type: monster
fields:
  challenge: 15
  creatureType: monstrosity
  size: gargantuan
  ac: 18
  hp: 247
  hitDice: 15d20 + 90
  str: 28
  dex: 7
  con: 22
  int: 1
  wis: 8
  cha: 4
  speed: 50
  burrow: 30
  blindsight: 30
  tremorsense: 60
  saves: [save.con, save.wis]
  actions:
    - monsters.purple-worm.tunneler
    - monsters.purple-worm.multiattack
    - monsters.purple-worm.bite
    - monsters.purple-worm.tail-stinger
