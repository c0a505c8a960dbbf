id: monsters.horned-devil
type: monster
fields:
  challenge: 11
  creatureType: fiend
  size: large
  alignment: lawful-evil
  ac: 18
  hp: 178
  hitDice: 17d10 + 85
  str: 22
  dex: 17
  con: 21
  int: 12
  wis: 16
  cha: 17
  speed: 20
  fly: 60
  darkvision: 120
  telepathy: 120
  saves: [save.str, save.dex, save.wis, save.cha]
  resistances: [damage.cold, nonmagical-unsilvered]
  immunities: [damage.fire, damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.infernal]
  actions:
    - monsters.horned-devil.devils-sight
    - monsters.horned-devil.magic-resistance
    - monsters.horned-devil.multiattack
    - monsters.horned-devil.fork
    - monsters.horned-devil.tail
    - monsters.horned-devil.hurl-flame
