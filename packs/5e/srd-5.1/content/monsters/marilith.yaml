id: monsters.marilith
type: monster
fields:
  challenge: 16
  creatureType: fiend
  size: large
  alignment: chaotic-evil
  ac: 18
  hp: 189
  hitDice: 18d10 + 90
  str: 18
  dex: 20
  con: 20
  int: 18
  wis: 16
  cha: 20
  speed: 40
  truesight: 120
  telepathy: 120
  saves: [save.str, save.con, save.wis, save.cha]
  resistances: [damage.cold, damage.fire, damage.lightning, nonmagical]
  immunities: [damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.abyssal]
  actions:
    - monsters.marilith.magic-resistance
    - monsters.marilith.magic-weapons
    - monsters.marilith.reactive
    - monsters.marilith.multiattack
    - monsters.marilith.longsword
    - monsters.marilith.tail
    - monsters.marilith.teleport
    - monsters.marilith.parry
