id: monsters.basilisk
type: monster
fields:
  challenge: 3
  creatureType: monstrosity
  ac: 15
  hp: 52
  hitDice: 8d8 + 16
  str: 16
  dex: 8
  con: 15
  int: 2
  wis: 8
  cha: 7
  speed: 20
  darkvision: 60
  actions:
    - monsters.basilisk.petrifying-gaze
    - monsters.basilisk.bite
