id: monsters.green-hag
type: monster
fields:
  challenge: 3
  creatureType: fey
  alignment: neutral-evil
  ac: 17
  hp: 82
  hitDice: 11d8 + 33
  str: 18
  dex: 12
  con: 16
  int: 13
  wis: 14
  cha: 14
  darkvision: 60
  skills: [skill.arcana, skill.deception, skill.perception, skill.stealth]
  languages: [languages.common, languages.draconic, languages.sylvan]
  actions:
    - monsters.green-hag.amphibious
    - monsters.green-hag.mimicry
    - monsters.green-hag.claws
    - monsters.green-hag.illusory-appearance
    - monsters.green-hag.invisible-passage
  spellcasting: [monsters.green-hag.innate-spellcasting]
