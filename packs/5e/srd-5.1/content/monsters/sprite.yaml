id: monsters.sprite
type: monster
fields:
  challenge: 0.25
  creatureType: fey
  size: tiny
  alignment: neutral-good
  ac: 15
  hp: 2
  hitDice: 1d4
  str: 3
  dex: 18
  con: 10
  int: 14
  wis: 13
  cha: 11
  speed: 10
  fly: 40
  skills: [skill.perception, skill.stealth]
  expertise: [skill.stealth]
  languages: [languages.common, languages.elvish, languages.sylvan]
  actions:
    - monsters.sprite.longsword
    - monsters.sprite.shortbow
    - monsters.sprite.heart-sight
    - monsters.sprite.invisibility
