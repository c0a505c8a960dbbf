id: monsters.bearded-devil
type: monster
fields:
  challenge: 3
  creatureType: fiend
  alignment: lawful-evil
  ac: 13
  hp: 52
  hitDice: 8d8 + 16
  str: 16
  dex: 15
  con: 15
  int: 9
  wis: 11
  cha: 11
  darkvision: 120
  telepathy: 120
  saves: [save.str, save.con, save.wis]
  resistances: [damage.cold, nonmagical-unsilvered]
  immunities: [damage.fire, damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.infernal]
  actions:
    - monsters.bearded-devil.devils-sight
    - monsters.bearded-devil.magic-resistance
    - monsters.bearded-devil.steadfast
    - monsters.bearded-devil.multiattack
    - monsters.bearded-devil.beard
    - monsters.bearded-devil.glaive
