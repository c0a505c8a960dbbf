id: monsters.riding-horse
type: monster
fields:
  challenge: 0.25
  creatureType: beast
  size: large
  ac: 10
  hp: 13
  hitDice: 2d10 + 2
  str: 16
  dex: 10
  con: 12
  int: 2
  wis: 11
  cha: 7
  speed: 60
  actions:
    - monsters.riding-horse.hooves
