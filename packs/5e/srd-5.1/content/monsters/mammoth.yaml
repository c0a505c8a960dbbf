id: monsters.mammoth
type: monster
fields:
  challenge: 6
  creatureType: beast
  size: huge
  ac: 13
  hp: 126
  hitDice: 11d12 + 55
  str: 24
  dex: 9
  con: 21
  int: 3
  wis: 11
  cha: 6
  speed: 40
  actions:
    - monsters.mammoth.trampling-charge
    - monsters.mammoth.gore
    - monsters.mammoth.stomp
