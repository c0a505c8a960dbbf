id: monsters.balor
type: monster
fields:
  challenge: 19
  creatureType: fiend
  size: huge
  alignment: chaotic-evil
  ac: 19
  hp: 262
  hitDice: 21d12 + 126
  str: 26
  dex: 15
  con: 22
  int: 20
  wis: 16
  cha: 22
  speed: 40
  fly: 80
  truesight: 120
  telepathy: 120
  saves: [save.str, save.con, save.wis, save.cha]
  resistances: [damage.cold, damage.lightning, nonmagical]
  immunities: [damage.fire, damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.abyssal]
  actions:
    - monsters.balor.death-throes
    - monsters.balor.fire-aura
    - monsters.balor.magic-resistance
    - monsters.balor.magic-weapons
    - monsters.balor.multiattack
    - monsters.balor.longsword
    - monsters.balor.whip
    - monsters.balor.teleport
