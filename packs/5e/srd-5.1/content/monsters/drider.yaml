id: monsters.drider
type: monster
fields:
  challenge: 6
  creatureType: monstrosity
  size: large
  alignment: chaotic-evil
  ac: 19
  hp: 123
  hitDice: 13d10 + 52
  str: 16
  dex: 16
  con: 18
  int: 13
  wis: 14
  cha: 12
  climb: 30
  darkvision: 120
  skills: [skill.perception, skill.stealth]
  expertise: [skill.stealth]
  languages: [languages.elvish, languages.undercommon]
  innateOnce: [spells.darkness, spells.faerie-fire]
grants:
  - { item: monster-actions.fey-ancestry }
  - { item: monsters.drider.innate-spellcasting }
  - { item: monster-actions.spider-climb }
  - { item: monster-actions.sunlight-sensitivity }
  - { item: monster-actions.web-walker }
  - { item: monsters.drider.multiattack }
  - { item: monsters.drider.multiattack-ranged }
  - { item: monsters.drider.bite }
  - { item: monsters.drider.longsword }
  - { item: monsters.drider.longbow }
