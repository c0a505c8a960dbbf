id: monsters.stirge
type: monster
fields:
  challenge: 0.125
  creatureType: beast
  size: tiny
  ac: 14
  hp: 2
  hitDice: 1d4
  str: 4
  dex: 16
  con: 11
  int: 2
  wis: 8
  cha: 6
  speed: 10
  fly: 40
  darkvision: 60
  actions:
    - monsters.stirge.blood-drain
