id: monsters.rat
type: monster
fields:
  challenge: 0
  creatureType: beast
  size: tiny
  ac: 10
  hp: 1
  hitDice: 1d4 - 1
  str: 2
  dex: 11
  con: 9
  int: 2
  wis: 10
  cha: 4
  speed: 20
  darkvision: 30
  actions:
    - monsters.rat.keen-smell
    - monsters.rat.bite
