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
grants:
  - { item: monster-actions.stone-camouflage }
  - { item: monsters.grick.multiattack }
  - { item: monsters.grick.tentacles }
  - { item: monsters.grick.beak }
