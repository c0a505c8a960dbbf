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
  actions:
    - monsters.barbed-devil.barbed-hide
    - monsters.barbed-devil.devils-sight
    - monsters.barbed-devil.magic-resistance
    - monsters.barbed-devil.multiattack
    - monsters.barbed-devil.multiattack-ranged
    - monsters.barbed-devil.claw
    - monsters.barbed-devil.tail
    - monsters.barbed-devil.hurl-flame
