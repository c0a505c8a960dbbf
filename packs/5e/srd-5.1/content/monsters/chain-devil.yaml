id: monsters.chain-devil
type: monster
fields:
  challenge: 8
  creatureType: fiend
  alignment: lawful-evil
  ac: 16
  hp: 85
  hitDice: 10d8 + 40
  str: 18
  dex: 15
  con: 18
  int: 11
  wis: 12
  cha: 14
  darkvision: 120
  telepathy: 120
  saves: [save.con, save.wis, save.cha]
  resistances: [damage.cold, nonmagical-unsilvered]
  immunities: [damage.fire, damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.infernal]
  limited: [monsters.chain-devil.animate-chains]
  actions:
    - monsters.chain-devil.devils-sight
    - monsters.chain-devil.magic-resistance
    - monsters.chain-devil.multiattack
    - monsters.chain-devil.chain
    - monsters.chain-devil.unnerving-mask
