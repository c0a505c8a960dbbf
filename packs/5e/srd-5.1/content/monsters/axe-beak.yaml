id: monsters.axe-beak
type: monster
fields:
  challenge: 0.25
  creatureType: beast
  size: large
  ac: 11
  hp: 19
  hitDice: 3d10 + 3
  str: 14
  dex: 12
  con: 12
  int: 2
  wis: 10
  cha: 5
  speed: 50
  actions:
    - monsters.axe-beak.beak
