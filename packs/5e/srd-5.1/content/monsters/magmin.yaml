id: monsters.magmin
type: monster
fields:
  challenge: 0.5
  creatureType: elemental
  size: small
  alignment: chaotic-neutral
  ac: 14
  hp: 9
  hitDice: 2d6 + 2
  str: 7
  dex: 15
  con: 12
  int: 8
  wis: 11
  cha: 10
  darkvision: 60
  resistances: [nonmagical]
  immunities: [damage.fire]
  languages: [languages.primordial]
  actions:
    - monsters.magmin.death-burst
    - monsters.magmin.ignited-illumination
    - monsters.magmin.touch
