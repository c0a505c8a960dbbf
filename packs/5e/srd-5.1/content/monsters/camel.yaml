id: monsters.camel
type: monster
fields:
  challenge: 0.125
  creatureType: beast
  size: large
  ac: 9
  hp: 15
  hitDice: 2d10 + 4
  str: 16
  dex: 8
  con: 14
  int: 2
  wis: 8
  cha: 5
  speed: 50
  actions:
    - monsters.camel.bite
