id: monsters.gnoll
type: monster
fields:
  challenge: 0.5
  creatureType: humanoid
  alignment: chaotic-evil
  ac: 15
  hp: 22
  hitDice: 5d8
  str: 14
  dex: 12
  con: 11
  int: 6
  wis: 10
  cha: 7
  darkvision: 60
  languages: [languages.gnoll]
  actions:
    - monsters.gnoll.rampage
    - monsters.gnoll.bite
    - monsters.gnoll.spear
    - monsters.gnoll.longbow
