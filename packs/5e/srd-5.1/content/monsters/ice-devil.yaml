id: monsters.ice-devil
type: monster
fields:
  challenge: 14
  creatureType: fiend
  size: large
  alignment: lawful-evil
  ac: 18
  hp: 180
  hitDice: 19d10 + 76
  str: 21
  dex: 14
  con: 18
  int: 18
  wis: 15
  cha: 18
  speed: 40
  blindsight: 60
  darkvision: 120
  telepathy: 120
  saves: [save.dex, save.con, save.wis, save.cha]
  resistances: [nonmagical-unsilvered]
  immunities: [damage.fire, damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.infernal]
  limited: [monsters.ice-devil.wall-of-ice]
  actions:
    - monsters.ice-devil.devils-sight
    - monsters.ice-devil.magic-resistance
    - monsters.ice-devil.multiattack
    - monsters.ice-devil.bite
    - monsters.ice-devil.claws
    - monsters.ice-devil.tail
