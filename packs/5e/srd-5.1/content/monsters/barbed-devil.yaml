id: monsters.barbed-devil
type: monster
fields:
  challenge: 5
  creatureType: fiend
  alignment: lawful-evil
  ac: 15
  hp: 110
  hitDice: 13d8 + 52
  str: 16
  dex: 17
  con: 18
  int: 12
  wis: 14
  cha: 14
  darkvision: 120
  telepathy: 120
  saves: [save.str, save.con, save.wis, save.cha]
  skills: [skill.deception, skill.insight, skill.perception]
  expertise: [skill.perception]
  resistances: [damage.cold, nonmagical-unsilvered]
  immunities: [damage.fire, damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.infernal]
grants:
  - { item: monsters.barbed-devil.barbed-hide }
  - { item: monster-actions.devils-sight }
  - { item: monster-actions.magic-resistance }
  - { item: monsters.barbed-devil.multiattack }
  - { item: monsters.barbed-devil.multiattack-ranged }
  - { item: monsters.barbed-devil.claw }
  - { item: monsters.barbed-devil.tail }
  - { item: monsters.barbed-devil.hurl-flame }
