id: monsters.glabrezu
type: monster
fields:
  challenge: 9
  creatureType: fiend
  size: large
  alignment: chaotic-evil
  ac: 17
  hp: 157
  hitDice: 15d10 + 75
  str: 20
  dex: 15
  con: 21
  int: 19
  wis: 17
  cha: 16
  speed: 40
  truesight: 120
  telepathy: 120
  saves: [save.str, save.con, save.wis, save.cha]
  resistances: [damage.cold, damage.fire, damage.lightning, nonmagical]
  immunities: [damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.abyssal]
  innateOnce: [spells.confusion, spells.fly, spells.power-word-stun]
  actions:
    - monsters.glabrezu.magic-resistance
    - monsters.glabrezu.multiattack
    - monsters.glabrezu.pincer
    - monsters.glabrezu.fist
  spellcasting: [monsters.glabrezu.innate-spellcasting]
