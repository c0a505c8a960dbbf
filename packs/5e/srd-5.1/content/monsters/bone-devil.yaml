id: monsters.bone-devil
type: monster
fields:
  challenge: 9
  creatureType: fiend
  size: large
  alignment: lawful-evil
  ac: 19
  hp: 142
  hitDice: 15d10 + 60
  str: 18
  dex: 16
  con: 18
  int: 13
  wis: 14
  cha: 16
  speed: 40
  fly: 40
  darkvision: 120
  telepathy: 120
  saves: [save.int, save.wis, save.cha]
  skills: [skill.deception, skill.insight]
  resistances: [damage.cold, nonmagical-unsilvered]
  immunities: [damage.fire, damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.infernal]
  actions:
    - monsters.bone-devil.devils-sight
    - monsters.bone-devil.magic-resistance
    - monsters.bone-devil.multiattack
    - monsters.bone-devil.claw
    - monsters.bone-devil.sting
