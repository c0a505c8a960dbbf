id: monsters.giant-badger
type: monster
fields:
  challenge: 0.25
  creatureType: beast
  ac: 10
  hp: 13
  hitDice: 2d8 + 4
  str: 13
  dex: 10
  con: 15
  int: 2
  wis: 12
  cha: 5
  burrow: 10
  darkvision: 30
  actions:
    - monsters.giant-badger.keen-smell
    - monsters.giant-badger.multiattack
    - monsters.giant-badger.bite
    - monsters.giant-badger.claws
