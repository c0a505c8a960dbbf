id: monsters.warhorse
type: monster
fields:
  challenge: 0.5
  creatureType: beast
  size: large
  ac: 11
  hp: 19
  hitDice: 3d10 + 3
  str: 18
  dex: 12
  con: 13
  int: 2
  wis: 12
  cha: 7
  speed: 60
  actions:
    - monsters.warhorse.trampling-charge
    - monsters.warhorse.hooves
