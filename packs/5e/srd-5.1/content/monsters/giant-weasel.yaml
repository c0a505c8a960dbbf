id: monsters.giant-weasel
type: monster
fields:
  challenge: 0.125
  creatureType: beast
  ac: 13
  hp: 9
  hitDice: 2d8
  str: 11
  dex: 16
  con: 10
  int: 4
  wis: 12
  cha: 5
  speed: 40
  darkvision: 60
  skills: [skill.perception, skill.stealth]
  actions:
    - monsters.giant-weasel.keen-hearing-and-smell
    - monsters.giant-weasel.bite
