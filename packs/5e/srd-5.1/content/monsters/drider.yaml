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
  actions:
    - monsters.drider.fey-ancestry
    - monsters.drider.spider-climb
    - monsters.drider.sunlight-sensitivity
    - monsters.drider.web-walker
    - monsters.drider.multiattack
    - monsters.drider.multiattack-ranged
    - monsters.drider.bite
    - monsters.drider.longsword
    - monsters.drider.longbow
  spellcasting: [monsters.drider.innate-spellcasting]
