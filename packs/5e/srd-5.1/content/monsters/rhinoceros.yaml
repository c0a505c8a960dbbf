id: monsters.rhinoceros
type: monster
fields:
  challenge: 2
  creatureType: beast
  size: large
  ac: 11
  hp: 45
  hitDice: 6d10 + 12
  str: 21
  dex: 8
  con: 15
  int: 2
  wis: 12
  cha: 6
  speed: 40
  actions:
    - monsters.rhinoceros.charge
    - monsters.rhinoceros.gore
