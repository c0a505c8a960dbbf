id: monsters.cockatrice
type: monster
fields:
  challenge: 0.5
  creatureType: monstrosity
  size: small
  ac: 11
  hp: 27
  hitDice: 6d6 + 6
  str: 6
  dex: 12
  con: 12
  int: 2
  wis: 13
  cha: 5
  speed: 20
  fly: 40
  darkvision: 60
  actions:
    - monsters.cockatrice.bite
