id: monsters.tribal-warrior
type: monster
fields:
  challenge: 0.125
  creatureType: humanoid
  alignment: any
  ac: 12
  hp: 11
  hitDice: 2d8 + 2
  str: 13
  dex: 11
  con: 12
  int: 8
  wis: 11
  cha: 8
  actions:
    - monsters.tribal-warrior.pack-tactics
    - monsters.tribal-warrior.spear
