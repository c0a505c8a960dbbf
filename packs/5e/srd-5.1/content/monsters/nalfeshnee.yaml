id: monsters.nalfeshnee
type: monster
fields:
  challenge: 13
  creatureType: fiend
  size: large
  alignment: chaotic-evil
  ac: 18
  hp: 184
  hitDice: 16d10 + 96
  str: 21
  dex: 10
  con: 22
  int: 19
  wis: 12
  cha: 15
  speed: 20
  fly: 30
  truesight: 120
  telepathy: 120
  saves: [save.con, save.int, save.wis, save.cha]
  resistances: [damage.cold, damage.fire, damage.lightning, nonmagical]
  immunities: [damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.abyssal]
  limited: [monsters.nalfeshnee.horror-nimbus]
  actions:
    - monsters.nalfeshnee.magic-resistance
    - monsters.nalfeshnee.multiattack
    - monsters.nalfeshnee.bite
    - monsters.nalfeshnee.claw
    - monsters.nalfeshnee.teleport
