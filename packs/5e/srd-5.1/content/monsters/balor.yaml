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
grants:
  - { item: monsters.balor.death-throes }
  - { item: monsters.balor.fire-aura }
  - { item: monster-actions.magic-resistance }
  - { item: monster-actions.magic-weapons }
  - { item: monsters.balor.multiattack }
  - { item: monsters.balor.longsword }
  - { item: monsters.balor.whip }
  - { item: monster-actions.teleport }
