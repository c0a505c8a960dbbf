id: monsters.elephant
type: monster
fields:
  challenge: 4
  creatureType: beast
  size: huge
  ac: 12
  hp: 76
  hitDice: 8d12 + 24
  str: 22
  dex: 9
  con: 17
  int: 3
  wis: 11
  cha: 6
  speed: 40
  actions:
    - monsters.elephant.trampling-charge
    - monsters.elephant.gore
    - monsters.elephant.stomp
