id: monsters.erinyes
type: monster
fields:
  challenge: 12
  creatureType: fiend
  alignment: lawful-evil
  ac: 18
  hp: 153
  hitDice: 18d8 + 72
  str: 18
  dex: 16
  con: 18
  int: 14
  wis: 14
  cha: 18
  fly: 60
  truesight: 120
  telepathy: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  resistances: [damage.cold, nonmagical-unsilvered]
  immunities: [damage.fire, damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.infernal]
  actions:
    - monsters.erinyes.hellish-weapons
    - monsters.erinyes.magic-resistance
    - monsters.erinyes.multiattack
    - monsters.erinyes.multiattack-ranged
    - monsters.erinyes.longsword
    - monsters.erinyes.longbow
    - monsters.erinyes.parry
