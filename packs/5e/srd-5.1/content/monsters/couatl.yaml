id: monsters.couatl
type: monster
fields:
  challenge: 4
  creatureType: celestial
  alignment: lawful-good
  ac: 19
  hp: 97
  hitDice: 13d8 + 39
  str: 16
  dex: 20
  con: 17
  int: 18
  wis: 20
  cha: 18
  fly: 90
  truesight: 120
  telepathy: 120
  saves: [save.con, save.wis, save.cha]
  resistances: [damage.radiant]
  immunities: [damage.psychic, nonmagical]
  languages:
    [languages.abyssal, languages.celestial, languages.common, languages.deep-speech,
     languages.draconic, languages.dwarvish, languages.elvish, languages.giant, languages.gnomish,
     languages.goblin, languages.halfling, languages.infernal, languages.orc, languages.primordial,
     languages.sylvan, languages.undercommon]
  innateThrice:
    [spells.bless, spells.create-food-and-water, spells.cure-wounds, spells.lesser-restoration,
     spells.protection-from-poison, spells.sanctuary, spells.shield]
  innateOnce: [spells.dream, spells.greater-restoration, spells.scrying]
  actions:
    - monsters.couatl.magic-weapons
    - monsters.couatl.shielded-mind
    - monsters.couatl.bite
    - monsters.couatl.constrict
    - monsters.couatl.change-shape
  spellcasting: [monsters.couatl.innate-spellcasting]
