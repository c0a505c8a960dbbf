id: monsters.giant-fire-beetle
type: monster
fields:
  challenge: 0
  creatureType: beast
  size: small
  ac: 13
  hp: 4
  hitDice: 1d6 + 1
  str: 8
  dex: 10
  con: 12
  int: 1
  wis: 7
  cha: 3
  blindsight: 30
  actions:
    - monsters.giant-fire-beetle.illumination
    - monsters.giant-fire-beetle.bite
