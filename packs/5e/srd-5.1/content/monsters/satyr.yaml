id: monsters.satyr
type: monster
fields:
  challenge: 0.5
  creatureType: fey
  alignment: chaotic-neutral
  ac: 14
  hp: 31
  hitDice: 7d8
  str: 12
  dex: 16
  con: 11
  int: 12
  wis: 10
  cha: 14
  speed: 40
  skills: [skill.perception, skill.performance, skill.stealth]
  expertise: [skill.performance]
  languages: [languages.common, languages.elvish, languages.sylvan]
  actions:
    - monsters.satyr.magic-resistance
    - monsters.satyr.ram
    - monsters.satyr.shortsword
    - monsters.satyr.shortbow
