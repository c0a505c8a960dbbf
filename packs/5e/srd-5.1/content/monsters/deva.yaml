id: monsters.deva
type: monster
fields:
  challenge: 10
  creatureType: celestial
  alignment: lawful-good
  ac: 17
  hp: 136
  hitDice: 16d8 + 64
  str: 18
  dex: 18
  con: 18
  int: 17
  wis: 20
  cha: 20
  fly: 90
  darkvision: 120
  telepathy: 120
  saves: [save.wis, save.cha]
  skills: [skill.insight, skill.perception]
  resistances: [damage.radiant, nonmagical]
  conditionImmunities: [conditions.charmed, conditions.frightened]
  exhaustionImmune: true
  languages:
    [languages.abyssal, languages.celestial, languages.common, languages.deep-speech,
     languages.draconic, languages.dwarvish, languages.elvish, languages.giant, languages.gnomish,
     languages.goblin, languages.halfling, languages.infernal, languages.orc, languages.primordial,
     languages.sylvan, languages.undercommon]
  innateOnce: [spells.commune, spells.raise-dead]
  limited: [monsters.deva.healing-touch]
  actions:
    - monsters.deva.angelic-weapons
    - monsters.deva.magic-resistance
    - monsters.deva.multiattack
    - monsters.deva.mace
    - monsters.deva.change-shape
  spellcasting: [monsters.deva.innate-spellcasting]
