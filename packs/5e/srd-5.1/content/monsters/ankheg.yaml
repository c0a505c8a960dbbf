id: monsters.ankheg
type: monster
fields:
  challenge: 2
  creatureType: monstrosity
  size: large
  ac: 14
  hp: 39
  hitDice: 6d10 + 6
  str: 17
  dex: 11
  con: 13
  int: 1
  wis: 13
  cha: 6
  burrow: 10
  darkvision: 60
  tremorsense: 60
  limited: [monsters.ankheg.acid-spray]
  actions:
    - monsters.ankheg.bite
effects:
  - { target: combat.ac, op: add, value: -3, when: conditions.prone }
