id: monsters.pony
type: monster
fields:
  challenge: 0.125
  creatureType: beast
  ac: 10
  hp: 11
  hitDice: 2d8 + 2
  str: 15
  dex: 10
  con: 13
  int: 2
  wis: 11
  cha: 7
  speed: 40
  actions:
    - monsters.pony.hooves
