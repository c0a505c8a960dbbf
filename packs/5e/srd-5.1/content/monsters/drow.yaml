id: monsters.drow
type: monster
fields:
  challenge: 0.25
  creatureType: humanoid
  alignment: neutral-evil
  ac: 15
  hp: 13
  hitDice: 3d8
  str: 10
  dex: 14
  con: 10
  int: 11
  wis: 11
  cha: 12
  darkvision: 120
  skills: [skill.perception, skill.stealth]
  languages: [languages.elvish, languages.undercommon]
  innateOnce: [spells.darkness, spells.faerie-fire]
grants:
  - { item: monster-actions.fey-ancestry }
  - { item: monsters.drow.innate-spellcasting }
  - { item: monster-actions.sunlight-sensitivity }
  - { item: monsters.drow.shortsword }
  - { item: monsters.drow.hand-crossbow }
