id: monsters.guard
type: monster
fields:
  challenge: 0.125
  creatureType: humanoid
  alignment: any
  ac: 16
  hp: 11
  hitDice: 2d8 + 2
  str: 13
  dex: 12
  con: 12
  int: 10
  wis: 11
  cha: 10
  skills: [skill.perception]
  languages: [languages.common]
  actions:
    - monsters.guard.spear
