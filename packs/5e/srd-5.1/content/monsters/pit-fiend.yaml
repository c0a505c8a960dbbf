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
  actions:
    - monsters.pit-fiend.fear-aura
    - monsters.pit-fiend.magic-resistance
    - monsters.pit-fiend.magic-weapons
    - monsters.pit-fiend.multiattack
    - monsters.pit-fiend.bite
    - monsters.pit-fiend.claw
    - monsters.pit-fiend.mace
    - monsters.pit-fiend.tail
  spellcasting: [monsters.pit-fiend.innate-spellcasting]
