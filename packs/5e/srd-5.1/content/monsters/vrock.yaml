id: monsters.vrock
type: monster
fields:
  challenge: 6
  creatureType: fiend
  size: large
  alignment: chaotic-evil
  ac: 15
  hp: 104
  hitDice: 11d10 + 44
  str: 17
  dex: 15
  con: 18
  int: 8
  wis: 13
  cha: 8
  speed: 40
  fly: 60
  darkvision: 120
  telepathy: 120
  saves: [save.dex, save.wis, save.cha]
  resistances: [damage.cold, damage.fire, damage.lightning, nonmagical]
  immunities: [damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.abyssal]
  limited: [monsters.vrock.spores, monsters.vrock.stunning-screech]
  actions:
    - monsters.vrock.magic-resistance
    - monsters.vrock.multiattack
    - monsters.vrock.beak
    - monsters.vrock.talons
