id: monsters.giant-lizard
type: monster
fields:
  challenge: 0.25
  creatureType: beast
  size: large
  ac: 12
  hp: 19
  hitDice: 3d10 + 3
  str: 15
  dex: 12
  con: 13
  int: 2
  wis: 10
  cha: 5
  climb: 30
  darkvision: 30
  actions:
    - monsters.giant-lizard.bite
