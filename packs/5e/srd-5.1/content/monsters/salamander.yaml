id: monsters.salamander
type: monster
fields:
  challenge: 5
  creatureType: elemental
  size: large
  alignment: neutral-evil
  ac: 15
  hp: 90
  hitDice: 12d10 + 24
  str: 18
  dex: 14
  con: 15
  int: 11
  wis: 10
  cha: 12
  darkvision: 60
  resistances: [nonmagical]
  immunities: [damage.fire]
  vulnerabilities: [damage.cold]
  languages: [languages.primordial]
  actions:
    - monsters.salamander.heated-body
    - monsters.salamander.heated-weapons
    - monsters.salamander.multiattack
    - monsters.salamander.spear
    - monsters.salamander.tail
