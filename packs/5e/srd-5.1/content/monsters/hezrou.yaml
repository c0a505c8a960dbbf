id: monsters.hezrou
type: monster
fields:
  challenge: 8
  creatureType: fiend
  size: large
  alignment: chaotic-evil
  ac: 16
  hp: 136
  hitDice: 13d10 + 65
  str: 19
  dex: 17
  con: 20
  int: 5
  wis: 12
  cha: 13
  darkvision: 120
  telepathy: 120
  saves: [save.str, save.con, save.wis]
  resistances: [damage.cold, damage.fire, damage.lightning, nonmagical]
  immunities: [damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.abyssal]
  actions:
    - monsters.hezrou.magic-resistance
    - monsters.hezrou.stench
    - monsters.hezrou.multiattack
    - monsters.hezrou.bite
    - monsters.hezrou.claws
