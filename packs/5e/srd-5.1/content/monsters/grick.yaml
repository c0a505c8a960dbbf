id: monsters.grick
type: monster
fields:
  challenge: 2
  creatureType: monstrosity
  alignment: neutral
  ac: 14
  hp: 27
  hitDice: 6d8
  str: 14
  dex: 14
  con: 11
  int: 3
  wis: 14
  cha: 5
  climb: 30
  darkvision: 60
  resistances: [nonmagical]
  actions:
    - monsters.grick.stone-camouflage
    - monsters.grick.multiattack
    - monsters.grick.tentacles
    - monsters.grick.beak
