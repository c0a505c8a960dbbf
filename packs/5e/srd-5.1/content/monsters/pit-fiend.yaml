id: monsters.pit-fiend
type: monster
fields:
  challenge: 20
  creatureType: fiend
  size: large
  alignment: lawful-evil
  ac: 19
  hp: 300
  hitDice: 24d10 + 168
  str: 26
  dex: 14
  con: 24
  int: 22
  wis: 18
  cha: 24
  fly: 60
  truesight: 120
  telepathy: 120
  saves: [save.dex, save.con, save.wis]
  resistances: [damage.cold, nonmagical-unsilvered]
  immunities: [damage.fire, damage.poison]
  conditionImmunities: [conditions.poisoned]
  languages: [languages.infernal]
  innateThrice: [spells.hold-monster, spells.wall-of-fire]
grants:
  - { item: monsters.pit-fiend.fear-aura }
  - { item: monster-actions.magic-resistance }
  - { item: monster-actions.magic-weapons }
  - { item: monsters.pit-fiend.innate-spellcasting }
  - { item: monsters.pit-fiend.multiattack }
  - { item: monsters.pit-fiend.bite }
  - { item: monsters.pit-fiend.claw }
  - { item: monsters.pit-fiend.mace }
  - { item: monsters.pit-fiend.tail }
