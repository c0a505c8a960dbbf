id: monsters.giant-sea-horse
type: monster
fields:
  challenge: 0.5
  creatureType: beast
  size: large
  ac: 13
  hp: 16
  hitDice: 3d10
  str: 12
  dex: 15
  con: 11
  int: 2
  wis: 12
  cha: 5
  speed: 0
  swim: 40
  actions:
    - monsters.giant-sea-horse.charge
    - monsters.giant-sea-horse.water-breathing
    - monsters.giant-sea-horse.ram
