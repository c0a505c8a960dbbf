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
  actions:
    - monsters.drow.fey-ancestry
    - monsters.drow.sunlight-sensitivity
    - monsters.drow.shortsword
    - monsters.drow.hand-crossbow
  spellcasting: [monsters.drow.innate-spellcasting]
