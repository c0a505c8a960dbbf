id: monsters.baboon
type: monster
fields:
  challenge: 0
  creatureType: beast
  size: small
  ac: 12
  hp: 3
  hitDice: 1d6
  str: 8
  dex: 14
  con: 11
  int: 4
  wis: 12
  cha: 6
  climb: 30
  actions:
    - monsters.baboon.pack-tactics
    - monsters.baboon.bite
