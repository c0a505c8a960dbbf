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
grants:
  - { item: monster-actions.devils-sight }
  - { item: monster-actions.magic-resistance }
  - { item: monsters.horned-devil.multiattack }
  - { item: monsters.horned-devil.fork }
  - { item: monsters.horned-devil.tail }
  - { item: monsters.horned-devil.hurl-flame }
