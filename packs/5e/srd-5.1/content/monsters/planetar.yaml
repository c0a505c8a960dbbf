id: monsters.planetar
type: monster
fields:
  challenge: 16
  creatureType: celestial
  size: large
  alignment: lawful-good
  ac: 19
  hp: 200
  hitDice: 16d10 + 112
  str: 24
  dex: 20
  con: 24
  int: 19
  wis: 22
  cha: 25
  speed: 40
  fly: 120
  truesight: 120
  telepathy: 120
  saves: [save.con, save.wis, save.cha]
  skills: [skill.perception]
  resistances: [damage.radiant, nonmagical]
  conditionImmunities: [conditions.charmed, conditions.frightened]
  exhaustionImmune: true
  languages:
    [languages.abyssal, languages.celestial, languages.common, languages.deep-speech,
     languages.draconic, languages.dwarvish, languages.elvish, languages.giant, languages.gnomish,
     languages.goblin, languages.halfling, languages.infernal, languages.orc, languages.primordial,
     languages.sylvan, languages.undercommon]
  innateThrice:
    [spells.blade-barrier, spells.dispel-evil-and-good, spells.flame-strike, spells.raise-dead]
  innateOnce: [spells.commune, spells.control-weather, spells.insect-plague]
  limited: [monsters.planetar.healing-touch]
  actions:
    - monsters.planetar.angelic-weapons
    - monsters.planetar.divine-awareness
    - monsters.planetar.magic-resistance
    - monsters.planetar.multiattack
    - monsters.planetar.greatsword
  spellcasting: [monsters.planetar.innate-spellcasting]
