id: monsters.worg
type: monster
fields:
  challenge: 0.5
  creatureType: monstrosity
  size: large
  alignment: neutral-evil
  ac: 13
  hp: 26
  hitDice: 4d10 + 4
  str: 16
  dex: 13
  con: 13
  int: 7
  wis: 11
  cha: 8
  speed: 50
  darkvision: 60
  skills: [skill.perception]
  expertise: [skill.perception]
  languages: [languages.goblin, languages.worg]
  actions:
    - monsters.worg.keen-hearing-and-smell
    - monsters.worg.bite
