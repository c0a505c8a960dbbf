id: monsters.spirit-naga
type: monster
fields:
  challenge: 8
  creatureType: monstrosity
  size: large
  alignment: chaotic-evil
  ac: 15
  hp: 75
  hitDice: 10d10 + 20
  str: 18
  dex: 17
  con: 14
  int: 16
  wis: 15
  cha: 16
  speed: 40
  darkvision: 60
  saves: [save.dex, save.con, save.wis, save.cha]
  immunities: [damage.poison]
  conditionImmunities: [conditions.charmed, conditions.poisoned]
  languages: [languages.abyssal, languages.common]
  actions:
    - monsters.spirit-naga.rejuvenation
    - monsters.spirit-naga.bite
  spellcasting: [monsters.spirit-naga.spellcasting]
