id: monsters.guardian-naga
type: monster
fields:
  challenge: 10
  creatureType: monstrosity
  size: large
  alignment: lawful-good
  ac: 18
  hp: 127
  hitDice: 15d10 + 45
  str: 19
  dex: 18
  con: 16
  int: 16
  wis: 19
  cha: 18
  speed: 40
  darkvision: 60
  saves: [save.dex, save.con, save.int, save.wis, save.cha]
  immunities: [damage.poison]
  conditionImmunities: [conditions.charmed, conditions.poisoned]
  languages: [languages.celestial, languages.common]
  actions:
    - monsters.guardian-naga.rejuvenation
    - monsters.guardian-naga.bite
    - monsters.guardian-naga.spit-poison
  spellcasting: [monsters.guardian-naga.spellcasting]
