id: monsters.giant-goat
type: monster
fields:
  challenge: 0.5
  creatureType: beast
  size: large
  ac: 11
  hp: 19
  hitDice: 3d10 + 3
  str: 17
  dex: 11
  con: 12
  int: 3
  wis: 12
  cha: 6
  speed: 40
  actions:
    - monsters.giant-goat.charge
    - monsters.giant-goat.sure-footed
    - monsters.giant-goat.ram
