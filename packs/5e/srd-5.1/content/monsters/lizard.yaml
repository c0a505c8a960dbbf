id: monsters.lizard
type: monster
fields:
  challenge: 0
  creatureType: beast
  size: tiny
  ac: 10
  hp: 2
  hitDice: 1d4
  str: 2
  dex: 11
  con: 10
  int: 1
  wis: 8
  cha: 3
  speed: 20
  climb: 20
  darkvision: 30
  actions:
    - monsters.lizard.bite
