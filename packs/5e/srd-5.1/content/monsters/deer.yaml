id: monsters.deer
type: monster
fields:
  challenge: 0
  creatureType: beast
  ac: 13
  hp: 4
  hitDice: 1d8
  str: 11
  dex: 16
  con: 11
  int: 2
  wis: 14
  cha: 5
  speed: 50
  actions:
    - monsters.deer.bite
