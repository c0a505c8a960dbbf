id: monsters.badger
type: monster
fields:
  challenge: 0
  creatureType: beast
  size: tiny
  ac: 10
  hp: 3
  hitDice: 1d4 + 1
  str: 4
  dex: 11
  con: 12
  int: 2
  wis: 12
  cha: 5
  speed: 20
  burrow: 5
  darkvision: 30
  actions:
    - monsters.badger.keen-smell
    - monsters.badger.bite
