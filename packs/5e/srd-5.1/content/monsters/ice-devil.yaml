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
grants:
  - { item: monster-actions.devils-sight }
  - { item: monster-actions.magic-resistance }
  - { item: monsters.ice-devil.multiattack }
  - { item: monsters.ice-devil.bite }
  - { item: monsters.ice-devil.claws }
  - { item: monsters.ice-devil.tail }
