id: monsters.draft-horse
type: monster
fields:
  challenge: 0.25
  creatureType: beast
  size: large
  ac: 10
  hp: 19
  hitDice: 3d10 + 3
  str: 18
  dex: 10
  con: 12
  int: 2
  wis: 11
  cha: 7
  speed: 40
  actions:
    - monsters.draft-horse.hooves
