id: monsters.triceratops
type: monster
fields:
  challenge: 5
  creatureType: beast
  size: huge
  ac: 13
  hp: 95
  hitDice: 10d12 + 30
  str: 22
  dex: 9
  con: 17
  int: 2
  wis: 11
  cha: 5
  speed: 50
  actions:
    - monsters.triceratops.trampling-charge
    - monsters.triceratops.gore
    - monsters.triceratops.stomp
