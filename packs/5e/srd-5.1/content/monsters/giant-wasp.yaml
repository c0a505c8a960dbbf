id: monsters.giant-wasp
type: monster
fields:
  challenge: 0.5
  creatureType: beast
  ac: 12
  hp: 13
  hitDice: 3d8
  str: 10
  dex: 14
  con: 10
  int: 1
  wis: 10
  cha: 3
  speed: 10
  fly: 50
  actions:
    - monsters.giant-wasp.sting
