id: monsters.giant-rat-diseased
type: monster
fields:
  challenge: 0.125
  creatureType: beast
  size: small
  ac: 12
  hp: 7
  hitDice: 2d6
  str: 7
  dex: 15
  con: 11
  int: 2
  wis: 10
  cha: 4
  darkvision: 60
  actions:
    - monsters.giant-rat-diseased.keen-smell
    - monsters.giant-rat-diseased.pack-tactics
    - monsters.giant-rat-diseased.bite
