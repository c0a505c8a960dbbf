id: monsters.merfolk
type: monster
fields:
  challenge: 0.125
  creatureType: humanoid
  alignment: neutral
  ac: 11
  hp: 11
  hitDice: 2d8 + 2
  str: 10
  dex: 13
  con: 12
  int: 11
  wis: 11
  cha: 12
  speed: 10
  swim: 40
  skills: [skill.perception]
  languages: [languages.common, languages.primordial]
  actions:
    - monsters.merfolk.amphibious
    - monsters.merfolk.spear
