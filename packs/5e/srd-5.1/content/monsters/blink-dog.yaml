id: monsters.blink-dog
type: monster
fields:
  challenge: 0.25
  creatureType: fey
  alignment: lawful-good
  ac: 13
  hp: 22
  hitDice: 4d8 + 4
  str: 12
  dex: 17
  con: 12
  int: 10
  wis: 13
  cha: 11
  speed: 40
  skills: [skill.perception, skill.stealth]
  languages: [languages.blink-dog, languages.sylvan]
  limited: [monsters.blink-dog.teleport]
  actions:
    - monsters.blink-dog.keen-hearing-and-smell
    - monsters.blink-dog.bite
