id: monsters.goat
type: monster
fields:
  challenge: 0
  creatureType: beast
  ac: 10
  hp: 4
  hitDice: 1d8
  str: 12
  dex: 10
  con: 11
  int: 2
  wis: 10
  cha: 5
  speed: 40
  actions:
    - monsters.goat.charge
    - monsters.goat.sure-footed
    - monsters.goat.ram
